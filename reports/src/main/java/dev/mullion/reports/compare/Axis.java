package dev.mullion.reports.compare;

import dev.mullion.reports.jmh.Forks;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;

/**
 * Places values across a row's drawing.
 *
 * @param low the value at the left edge
 * @param high the value at the right edge
 * @param scale linear or logarithmic
 */
public record Axis(double low, double high, DoubleUnaryOperator scale) {
  /** One huge change must not flatten the others, so it runs off the edge instead. */
  private static final double WIDEST = 1.25;

  /** Forks that agree must look close, so their axis reaches at least this far each way. */
  private static final double NARROWEST = 0.05;

  /** For all the ratios of a comparison, with no change in the middle. */
  public static Axis ofRatios(Comparison comparison) {
    double widest =
        comparison.changes().stream()
            .map(Change::time)
            .flatMapToDouble(Axis::extremes)
            .filter(Double::isFinite)
            .map(ratio -> Math.max(ratio, 1 / ratio))
            .max()
            .orElse(1);
    double edge =
        Math.max(Math.min(widest, WIDEST), 1 + Math.max(0.05, 2 * comparison.rules().margin()));
    return new Axis(1 / edge, edge, Math::log);
  }

  /** For the forks of both sides. */
  public static Axis ofForks(Difference difference) {
    Forks forks = difference.base().plus(difference.head());
    double least = difference.measure() == Measure.ALLOCATION ? Rules.LEAST_BYTES : 0;
    DoubleSummaryStatistics range = Arrays.stream(forks.toArray()).summaryStatistics();
    double middle = (range.getMin() + range.getMax()) / 2;
    double reach = Math.max(range.getMax() - middle, middle * NARROWEST + least);
    return new Axis(middle - reach, middle + reach, DoubleUnaryOperator.identity());
  }

  /** As an SVG length, such as {@code 62.5%}. */
  public String at(double value) {
    double left = scale.applyAsDouble(low);
    double part = (scale.applyAsDouble(value) - left) / (scale.applyAsDouble(high) - left);
    return Math.round(Math.clamp(part, 0, 1) * 1000) / 10.0 + "%";
  }

  public boolean holds(double value) {
    return value >= low * (1 - 1e-9) && value <= high * (1 + 1e-9);
  }

  private static DoubleStream extremes(Difference time) {
    Interval interval = time.interval();
    return interval == null
        ? DoubleStream.of(time.ratio())
        : DoubleStream.of(interval.low(), interval.high());
  }
}
