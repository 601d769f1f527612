package dev.mullion.ci.compare;

import dev.mullion.ci.bench.Effort;
import java.time.Duration;

/** How long each fork works. */
enum Preset {
  /** Shortens iterations until the usual number of pairs fits in a quarter of an hour. */
  QUICK,
  /** Keeps the iterations that the benchmarks ask for. */
  FULL;

  static final int PAIRS = 10;

  /** What one fork costs besides its iterations: JMH's own JVM, the fork's, and the set-up. */
  static final Duration LAUNCH = Duration.ofMillis(900);

  /** Leaves room for two builds, and for a slower machine. */
  private static final Duration BUDGET = Duration.ofMinutes(13);

  /** Any shorter, and the JIT is not done when measuring starts. */
  private static final Duration SHORTEST = Duration.ofMillis(500);

  private static final Duration LONGEST = Duration.ofSeconds(4);

  /** One fork's effort, in a comparison of this many results. */
  Effort effort(Effort annotated, int results) {
    double part = 1;
    if (this == QUICK) {
      Duration room = BUDGET.dividedBy(2L * PAIRS * results).minus(LAUNCH);
      long millis = Math.clamp(room.toMillis(), SHORTEST.toMillis(), LONGEST.toMillis());
      part = Math.min(1, (double) millis / (double) annotated.iterating().toMillis());
    }
    return new Effort(
        1,
        annotated.warmups(),
        cut(annotated.warmup(), part),
        annotated.iterations(),
        cut(annotated.iteration(), part));
  }

  private static Duration cut(Duration time, double part) {
    return Duration.ofMillis(Math.max(1, Math.round((double) time.toMillis() * part)));
  }
}
