package dev.mullion.ci.bench;

import dev.mullion.ci.process.Child;
import dev.mullion.ci.process.TempFolder;
import dev.mullion.reports.Failure;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.speed.Count;
import dev.mullion.reports.speed.Share;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Gatherers;

/**
 * Counts the instructions of any single-threaded JMH benchmark, with no hardware counter.
 *
 * <p>One fork runs under callgrind in single-shot mode: long batches of calls until the JIT is
 * done, then batches of one call. JMH's class-loading profiler calls one native function before and
 * after each batch, and callgrind writes its counts at each such call. The cheapest long batch less
 * the cheapest short one is the calls alone, without start-up or JMH's own work. The compiler's and
 * the collector's threads are not counted.
 */
public final class Callgrind {
  /** An estimate for one benchmark on one core. */
  public static final Duration TIME_EACH = Duration.ofSeconds(45);

  private static final int SHORT_BATCHES = 2;

  /** The long batches of a fork, and the calls in each. */
  record Batches(int count, int calls) {
    /** The most that a batch would take without callgrind, unless its calls are very long. */
    private static final double BATCH_NANOS = 16e6;

    /** After this many calls, the JIT has compiled the benchmark's own method. */
    private static final int CALLS_TO_COMPILE = 3000;

    /**
     * JMH's loop is compiled at 8,000 calls and again later. Either get past both, or stop short.
     */
    private static final int CALLS_TO_COMPILE_LOOP = 50_000;

    /** Calls up to this long can afford to get past that. */
    private static final double SHORT_CALL_NANOS = 10e3;

    /** Beside a call this long, it does not matter whether the outermost methods are compiled. */
    private static final double LONG_CALL_NANOS = 100e3;

    static Batches forCallsOf(double nanos) {
      int calls = Integer.highestOneBit((int) Math.clamp(BATCH_NANOS / nanos, 4, 1 << 24));
      if (nanos > LONG_CALL_NANOS) {
        return new Batches(nanos * calls > BATCH_NANOS ? 3 : 6, calls);
      }
      int warmUp = nanos > SHORT_CALL_NANOS ? CALLS_TO_COMPILE : CALLS_TO_COMPILE_LOOP;
      return new Batches(Math.max(6, warmUp / calls + 2), calls);
    }
  }

  /**
   * JMH also starts its JVM to ask for the version, which needs no counting. HotSpot checks for
   * null by faulting, and crashes unless the --px options keep the registers exact. One compiler,
   * run in the foreground, makes the same code each time.
   */
  private static final String LAUNCHER =
      """
      #!/bin/sh
      case "$*" in
        *org.openjdk.jmh.runner.ForkedMain*)
          exec valgrind --tool=callgrind --quiet --vgdb=no \\
            --px-default=allregs-at-mem-access --px-file-backed=unwindregs-at-mem-access \\
            --toggle-collect='CompileBroker::compiler_thread_loop*' \\
            --toggle-collect='VMThread::run*' --toggle-collect='WatcherThread::run*' \\
            --collect-atstart=yes --compress-strings=no --compress-pos=no --dump-line=no \\
            --dump-before=Java_sun_management_VMManagementImpl_getTotalClassCount \\
            --callgrind-out-file="$MULLION_DUMP" \\
            "$MULLION_JAVA" -Xbatch -XX:+UseSerialGC -XX:-TieredCompilation \\
            -XX:CompileThresholdScaling=0.2 -XX:ErrorFile="$MULLION_DUMP.crash" "$@" ;;
      esac
      exec "$MULLION_JAVA" "$@"
      """;

  /** What callgrind says about one benchmark. */
  public record Counted(Count count, Share share) {}

  private Callgrind() {}

  /** Fails, saying how to get valgrind, if it is not there. Call this before any long work. */
  public static void require() {
    if (!Child.of("sh", "-c", "command -v valgrind").run().succeeded()) {
      throw new Failure(
          "--count needs valgrind, which is not on the PATH. Install it, as with"
              + " 'sudo apt-get install valgrind', or leave --count out.");
    }
  }

  /** Callgrind runs one thread at a time, so it would count another's waiting as work. */
  public static boolean canCount(ResultKey key) {
    return key.threads() == 1 && !Plan.isThreaded(key.benchmark());
  }

  /**
   * Counts several benchmarks at once, since a busy machine does not change a count.
   *
   * @param timed results of this jar, whose times decide the size of a batch
   * @param forkFlags as from {@link JmhArguments#forkFlags}
   * @param done is told of each as it ends, on any thread
   */
  public static List<Counted> count(
      BenchmarkJar jar, List<JmhResult> timed, List<String> forkFlags, Consumer<ResultKey> done) {
    return timed.stream()
        .gather(
            Gatherers.mapConcurrent(
                Runtime.getRuntime().availableProcessors(),
                result -> {
                  Counted counted = count(jar, result, forkFlags);
                  done.accept(result.key());
                  return counted;
                }))
        .toList();
  }

  private static Counted count(BenchmarkJar jar, JmhResult timed, List<String> forkFlags) {
    ResultKey key = timed.key();
    int operations = jar.find(key).operations();
    Batches batches = Batches.forCallsOf(timed.nanosPerOp().geometricMean() * operations);
    try (TempFolder folder = TempFolder.create("callgrind")) {
      Path dump = folder.resolve("dump");
      List<JmhResult> ran =
          new Jmh(jar)
              .only(new ResultKey(key.benchmark(), "ss", key.threads(), key.params()))
              .args("-f", "1", "-wf", "0", "-prof", "cl", "-to", "1hr")
              .args("-wi", "" + batches.count(), "-wbs", "" + batches.calls())
              .args("-i", "" + SHORT_BATCHES, "-bs", "1")
              .args("-jvm", launcher(folder).toString())
              .args(forkFlags)
              .property("jmh.link.timeout", "3600000")
              // What malloc costs depends on its arena's past, so no two threads may share one.
              .env("MALLOC_ARENA_MAX", "1024")
              .env("MULLION_JAVA", Child.jdkTool("java").toString())
              .env("MULLION_DUMP", dump.toString().replace("%", "%%"))
              .run(folder.resolve("result.json"));
      Costs costs =
          cheapest(dump, 0, batches.count()).minus(cheapest(dump, batches.count(), SHORT_BATCHES));
      if (ran.size() != 1 || costs.total() <= 0) {
        throw new Failure(
            "Cannot count "
                + key.label()
                + ": "
                + (ran.size() == 1
                    ? "its work does not grow with its calls"
                    : "a parameter holds a comma")
                + ". Leave it out.");
      }
      return new Counted(
          new Count(key, (double) costs.total() / (batches.calls() - 1) / operations),
          costs.share(key, Share.Tool.CALLGRIND));
    } catch (IOException e) {
      throw Failure.of("Cannot count " + key.label() + " with callgrind", e);
    }
  }

  private static Path launcher(TempFolder folder) throws IOException {
    Path script = Files.writeString(folder.resolve("java"), LAUNCHER);
    return Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
  }

  /** Dumps count from 1. Each batch ends an even one, and the odd ones hold what lies between. */
  private static Costs cheapest(Path dump, int firstBatch, int batches) throws IOException {
    List<Costs> costs = new ArrayList<>();
    for (int batch = firstBatch; batch < firstBatch + batches; batch++) {
      costs.add(CallgrindDump.read(Path.of(dump + "." + (2 * batch + 2))));
    }
    return Collections.min(costs, Comparator.comparingLong(Costs::total));
  }
}
