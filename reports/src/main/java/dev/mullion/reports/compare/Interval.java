package dev.mullion.reports.compare;

import dev.mullion.reports.jmh.Forks;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A 95% confidence interval.
 *
 * @param low its lower end
 * @param high its upper end
 */
public record Interval(double low, double high) {
  /** Around the forks' geometric mean; null for one fork, or if a fork is not above zero. */
  public static @Nullable Interval of(Forks forks) {
    return forks.size() < 2 || !forks.arePositive()
        ? null
        : Estimate.ofMean(forks.map(Math::log)).interval().map(Math::exp);
  }

  /** As in {@code text(Units::ratio)}, which gives {@code 1.98× to 2.10×}. */
  public String text(DoubleFunction<String> format) {
    return format.apply(low) + " to " + format.apply(high);
  }

  Interval map(DoubleUnaryOperator rising) {
    return new Interval(rising.applyAsDouble(low), rising.applyAsDouble(high));
  }
}
