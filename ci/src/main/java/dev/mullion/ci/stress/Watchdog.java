package dev.mullion.ci.stress;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;

/**
 * Kills forks that hang. jcstress times its iterations, but waits for ever on a fork that hangs
 * before the first, or whose whole JVM is stuck. It reports a killed fork and goes on.
 */
final class Watchdog implements AutoCloseable {
  private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
  private final Map<ProcessHandle, Long> firstSeenNanos = new HashMap<>();
  private final List<String> marks;
  private final Supplier<Duration> limit;

  /** Watches those of this JVM's descendants whose command line holds all the marks. */
  Watchdog(List<String> marks, Supplier<Duration> limit, Duration period) {
    this.marks = marks;
    this.limit = limit;
    var _ =
        timer.scheduleWithFixedDelay(
            this::patrol, period.toMillis(), period.toMillis(), MILLISECONDS);
  }

  private void patrol() {
    long now = System.nanoTime();
    List<ProcessHandle> forks = ProcessHandle.current().descendants().filter(this::marked).toList();
    firstSeenNanos.keySet().retainAll(forks);
    for (ProcessHandle fork : forks) {
      if (now - firstSeenNanos.computeIfAbsent(fork, _ -> now) > limit.get().toNanos()) {
        fork.destroyForcibly();
      }
    }
  }

  private boolean marked(ProcessHandle process) {
    return marks.stream().allMatch(process.info().commandLine().orElse("")::contains);
  }

  @Override
  public void close() {
    timer.close();
  }
}
