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
 * <p>One fork runs under callgrind in single-shot mode: first batches of 2N calls, until the JIT is
 * done, then batches of N. JMH's class-loading profiler calls one native function before and after
 * each batch, and callgrind writes its counts at each such call. The cheapest long batch less the
 * cheapest short one is N calls, free of start-up, compilation, collection and JMH itself.
 */
public final class Callgrind {
  /** An estimate for one benchmark on one core. */
  public static final Duration TIME_EACH = Duration.ofSeconds(25);

  /** How long a short batch would take without callgrind. */
  private static final Duration BATCH = Duration.ofMillis(4);

  private static final int LONG_BATCHES = 10;
  private static final int SHORT_BATCHES = 4;

  /** JMH also starts its JVM to ask for the version, which needs no counting. */
  private static final String LAUNCHER =
      """
      #!/bin/sh
      case "$*" in
        *org.openjdk.jmh.runner.ForkedMain*)
          exec valgrind --tool=callgrind --quiet --vgdb=no \\
            --compress-strings=no --compress-pos=no --dump-line=no \\
            --dump-before=Java_sun_management_VMManagementImpl_getTotalClassCount \\
            --callgrind-out-file="$MULLION_DUMP" \\
            "$MULLION_JAVA" -Xbatch -XX:+UseSerialGC -XX:-TieredCompilation \\
            -XX:CompileThresholdScaling=0.2 "$@" ;;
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
    double callNanos = timed.nanosPerOp().geometricMean() * operations;
    int calls =
        Integer.highestOneBit((int) Math.clamp((double) BATCH.toNanos() / callNanos, 1, 1 << 24));
    try (TempFolder folder = TempFolder.create("callgrind")) {
      Path dump = folder.resolve("dump");
      List<JmhResult> ran =
          new Jmh(jar)
              .only(new ResultKey(key.benchmark(), "ss", key.threads(), key.params()))
              .args("-f", "1", "-wf", "0", "-prof", "cl", "-to", "1hr")
              .args("-wi", "" + LONG_BATCHES, "-wbs", "" + 2 * calls)
              .args("-i", "" + SHORT_BATCHES, "-bs", "" + calls)
              .args("-jvm", launcher(folder).toString())
              .args(forkFlags)
              .property("jmh.link.timeout", "3600000")
              .env("MULLION_JAVA", Child.jdkTool("java").toString())
              .env("MULLION_DUMP", dump.toString().replace("%", "%%"))
              .run(folder.resolve("result.json"));
      Costs costs =
          cheapest(dump, 0, LONG_BATCHES).minus(cheapest(dump, LONG_BATCHES, SHORT_BATCHES));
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
          new Count(key, (double) costs.total() / calls / operations),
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
