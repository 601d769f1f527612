package dev.mullion.reports.compare;

import dev.mullion.reports.jmh.Forks;
import org.jspecify.annotations.Nullable;

/**
 * The ratio of two geometric means of forks.
 *
 * @param value the ratio; NaN unless every fork is above zero
 * @param interval Welch's 95% interval, on a log scale; null if either side has just one fork
 */
public record Ratio(double value, @Nullable Interval interval) {
  /** For two independent sets of forks, such as a peer's time over Mullion's. */
  public static Ratio of(Forks numerator, Forks denominator) {
    if (!numerator.arePositive() || !denominator.arePositive()) {
      return new Ratio(Double.NaN, null);
    }
    return new Ratio(
        numerator.geometricMean() / denominator.geometricMean(),
        numerator.size() < 2 || denominator.size() < 2
            ? null
            : Estimate.welch(denominator.map(Math::log), numerator.map(Math::log))
                .interval()
                .map(Math::exp));
  }
}
