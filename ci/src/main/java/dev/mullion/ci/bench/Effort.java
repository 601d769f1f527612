package dev.mullion.ci.bench;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Defaults;
import org.openjdk.jmh.runner.options.TimeValue;

/** How long JMH works on one result: its forks, and each fork's iterations. */
public record Effort(int forks, int warmups, Duration warmup, int iterations, Duration iteration) {
  /** A JVM's start and a benchmark's set-up, roughly. */
  private static final Duration START = Duration.ofMillis(500);

  static Effort of(BenchmarkListEntry entry) {
    return new Effort(
        entry.getForks().orElse(Defaults.MEASUREMENT_FORKS),
        entry.getWarmupIterations().orElse(Defaults.WARMUP_ITERATIONS),
        duration(entry.getWarmupTime().orElse(Defaults.WARMUP_TIME)),
        entry.getMeasurementIterations().orElse(Defaults.MEASUREMENT_ITERATIONS),
        duration(entry.getMeasurementTime().orElse(Defaults.MEASUREMENT_TIME)));
  }

  static Duration duration(TimeValue time) {
    return Duration.ofNanos(time.convertTo(TimeUnit.NANOSECONDS));
  }

  /** Another number of forks, with each iteration cut to a percentage of its length. */
  public Effort scaled(int newForks, int percent) {
    return new Effort(
        newForks,
        warmups,
        warmup.multipliedBy(percent).dividedBy(100),
        iterations,
        iteration.multipliedBy(percent).dividedBy(100));
  }

  /** The time that a fork spends in its iterations. */
  public Duration iterating() {
    return warmup.multipliedBy(warmups).plus(iteration.multipliedBy(iterations));
  }

  /** An estimate. */
  public Duration forkTime() {
    return START.plus(iterating());
  }
}
