package dev.mullion.reports.jmh;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/**
 * One mean for each fork, in the order they ran. The fork is the sample: iterations in one JVM
 * share its compiled code and its heap layout, so they are not independent.
 *
 * @param values the forks' means
 */
public record Forks(List<Double> values) {
  public static final Forks NONE = new Forks(List.of());

  public Forks {
    values = List.copyOf(values);
  }

  public int size() {
    return values.size();
  }

  public boolean isEmpty() {
    return values.isEmpty();
  }

  /** The arithmetic mean, for quantities that may be zero; NaN without forks. */
  public double mean() {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    return sum / size();
  }

  /** The geometric mean, on which ratios are taken; NaN without forks. */
  public double geometricMean() {
    return size() == 1 ? values.getFirst() : Math.exp(map(Math::log).mean());
  }

  /** Whether there are forks, and each has a logarithm. */
  public boolean arePositive() {
    return !isEmpty() && values.stream().allMatch(v -> v > 0 && Double.isFinite(v));
  }

  /** The same forks in another unit, as in {@code map(ns -> ns / rows)}. */
  public Forks map(DoubleUnaryOperator conversion) {
    return new Forks(values.stream().map(conversion::applyAsDouble).toList());
  }

  public Forks plus(Forks more) {
    return new Forks(Stream.concat(values.stream(), more.values.stream()).toList());
  }

  public double[] toArray() {
    return values.stream().mapToDouble(Double::doubleValue).toArray();
  }
}
