package dev.mullion.ci.process;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.mullion.reports.Failure;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A program to run, with no shell between. It and its descendants end on Ctrl-C. */
public final class Child {
  private static final int TAIL_LINES = 200;

  private final ProcessBuilder builder;
  private Duration limit = Duration.ofDays(365);

  /**
   * How a child ended.
   *
   * @param tail the last lines that it printed, for explaining a failure
   */
  public record Result(int exitCode, boolean timedOut, List<String> tail) {
    public boolean succeeded() {
      return exitCode == 0 && !timedOut;
    }

    /** The first line of the tail in which the pattern is found, or else the last with text. */
    public String reason(String pattern) {
      Stream<String> matching = tail.stream().filter(line -> line.matches(".*(" + pattern + ").*"));
      return Stream.concat(matching, tail.reversed().stream().filter(line -> !line.isBlank()))
          .findFirst()
          .map(String::strip)
          .orElse("exit code " + exitCode);
    }
  }

  private Child(String program) {
    builder = new ProcessBuilder(new ArrayList<>(List.of(program)));
  }

  public static Child of(String program, String... arguments) {
    return new Child(program).args(arguments);
  }

  /** A JVM of the JDK that runs this command. */
  public static Child java(String... arguments) {
    return of(jdkTool("java").toString(), arguments);
  }

  public static Path jdkTool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name);
  }

  @CanIgnoreReturnValue
  public Child args(String... arguments) {
    return args(List.of(arguments));
  }

  @CanIgnoreReturnValue
  public Child args(List<String> arguments) {
    builder.command().addAll(arguments);
    return this;
  }

  @CanIgnoreReturnValue
  public Child in(Path folder) {
    builder.directory(folder.toFile());
    return this;
  }

  @CanIgnoreReturnValue
  public Child env(String name, String value) {
    builder.environment().put(name, value);
    return this;
  }

  @CanIgnoreReturnValue
  public Child withoutEnv(List<String> names) {
    names.forEach(builder.environment()::remove);
    return this;
  }

  /** Ends the child and its descendants if it runs for longer. */
  @CanIgnoreReturnValue
  public Child timeout(Duration limit) {
    this.limit = limit;
    return this;
  }

  public Result run() {
    return run(_ -> {});
  }

  /**
   * Runs the child to its end, handing over each line of stdout and stderr on the calling thread.
   * If {@code lines} throws, the child is ended.
   *
   * @throws Failure if the program cannot be started, or on Ctrl-C
   */
  public Result run(Consumer<String> lines) {
    Process process = start(true);
    CompletableFuture<Boolean> timedOut = watch(process);
    var tail = new ArrayDeque<String>();
    try (BufferedReader reader = process.inputReader(UTF_8)) {
      for (String line; (line = reader.readLine()) != null; ) {
        keep(tail, line);
        lines.accept(line);
      }
      return new Result(Shutdown.exitCode(process), timedOut.join(), List.copyOf(tail));
    } catch (IOException e) {
      throw Failure.of("Cannot read the output of " + program(), e);
    } finally {
      Shutdown.end(process);
    }
  }

  /**
   * Runs the child to its end, and collects its stdout alone in {@code out}. The result's tail is
   * of stderr.
   */
  public Result capture(StringBuilder out) {
    Process process = start(false);
    CompletableFuture<Boolean> timedOut = watch(process);
    var errors =
        CompletableFuture.supplyAsync(
            () -> {
              var tail = new ArrayDeque<String>();
              process.errorReader(UTF_8).lines().forEach(line -> keep(tail, line));
              return List.copyOf(tail);
            },
            Thread::startVirtualThread);
    try (BufferedReader reader = process.inputReader(UTF_8)) {
      out.append(reader.readAllAsString());
      return new Result(Shutdown.exitCode(process), timedOut.join(), errors.join());
    } catch (IOException e) {
      throw Failure.of("Cannot read the output of " + program(), e);
    } finally {
      Shutdown.end(process);
    }
  }

  private Process start(boolean mergeErrors) {
    try {
      Process process = Shutdown.start(builder.redirectErrorStream(mergeErrors));
      process.getOutputStream().close();
      return process;
    } catch (IOException e) {
      throw new Failure(e.getMessage() + ". Is " + program() + " installed, and on the PATH?");
    }
  }

  /** Completes with whether the child had to be ended for running too long. */
  private CompletableFuture<Boolean> watch(Process process) {
    return process
        .onExit()
        .thenApply(_ -> false)
        .completeOnTimeout(true, limit.toMillis(), MILLISECONDS)
        .thenApplyAsync(
            late -> {
              Shutdown.end(process);
              return late;
            },
            Thread::startVirtualThread);
  }

  private String program() {
    return builder.command().getFirst();
  }

  private static void keep(ArrayDeque<String> tail, String line) {
    if (tail.size() == TAIL_LINES) {
      tail.removeFirst();
    }
    tail.addLast(line);
  }
}
