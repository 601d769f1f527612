package dev.mullion.reports.speed;

import dev.mullion.reports.Units;
import dev.mullion.reports.compare.Interval;
import dev.mullion.reports.compare.Ratio;
import dev.mullion.reports.jmh.Forks;
import org.jspecify.annotations.Nullable;

/**
 * A positive measured value with its 95% interval. A single fork gives no interval, and then both
 * ends are NaN.
 */
public record Figure(double value, double low, double high) {
  static Figure of(Forks forks) {
    return of(forks.geometricMean(), Interval.of(forks));
  }

  static Figure ratio(Forks numerator, Forks denominator) {
    Ratio ratio = Ratio.of(numerator, denominator);
    return of(ratio.value(), ratio.interval());
  }

  private static Figure of(double value, @Nullable Interval interval) {
    return interval == null
        ? new Figure(value, Double.NaN, Double.NaN)
        : new Figure(value, interval.low(), interval.high());
  }

  public boolean hasInterval() {
    return !Double.isNaN(low);
  }

  /** As a ratio, such as "2.31× (2.20–2.43)". */
  public String ratioText() {
    String interval =
        hasInterval() ? " (" + Units.number(low) + "–" + Units.number(high) + ")" : "";
    return Units.ratio(value) + interval;
  }

  Figure inverse() {
    return new Figure(1 / value, 1 / high, 1 / low);
  }
}
