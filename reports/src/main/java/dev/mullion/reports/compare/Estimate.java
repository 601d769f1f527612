package dev.mullion.reports.compare;

import dev.mullion.reports.jmh.Forks;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.apache.commons.statistics.descriptive.Variance;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A mean, or a difference of means, whose error follows Student's t distribution. The library's own
 * tests give no interval, and give NaN for constant samples, which allocation often is.
 *
 * @param value the estimate
 * @param error its standard error; zero if the samples are constant
 * @param freedom the degrees of freedom
 */
record Estimate(double value, double error, double freedom) {
  /** The chance beyond each end of an interval. */
  static final double TAIL = 0.025;

  /** Solving for a quantile is slow, and a suite asks for the same few again and again. */
  private static final Map<Quantile, Double> SOLVED = new ConcurrentHashMap<>();

  static Estimate ofMean(Forks forks) {
    double variance = Variance.of(forks.toArray()).getAsDouble();
    return new Estimate(forks.mean(), Math.sqrt(variance / forks.size()), forks.size() - 1);
  }

  /** Head minus base, where the i-th fork of each ran back to back. */
  static Estimate paired(Forks base, Forks head) {
    return ofMean(
        new Forks(
            IntStream.range(0, base.size())
                .mapToObj(i -> head.values().get(i) - base.values().get(i))
                .toList()));
  }

  /** Head minus base, for independent samples whose variances may differ. */
  static Estimate welch(Forks base, Forks head) {
    Estimate a = ofMean(base);
    Estimate b = ofMean(head);
    double error = Math.hypot(a.error, b.error);
    double share = error == 0 ? 0.5 : Math.pow(a.error / error, 2);
    double freedom = 1 / (share * share / a.freedom + (1 - share) * (1 - share) / b.freedom);
    return new Estimate(b.value - a.value, error, freedom);
  }

  Interval interval() {
    double reach = error * critical(TAIL);
    return new Interval(value - reach, value + reach);
  }

  /** The p-value of the claim that the truth lies above the bound. */
  double pAbove(double bound) {
    if (error == 0) {
      return value > bound ? 0 : 1;
    }
    return TDistribution.of(freedom).survivalProbability((value - bound) / error);
  }

  /** The p-value of the claim that the truth lies below the bound. */
  double pBelow(double bound) {
    return new Estimate(-value, error, freedom).pAbove(-bound);
  }

  /**
   * How far past a bound the truth must lie for a test at this level to find it, by the normal
   * approximation of the noncentral t distribution.
   *
   * @param power how often it must be found, as a standard normal quantile
   */
  double detectable(double level, double power) {
    double t = critical(level);
    return error * (t * (1 - 1 / (4 * freedom)) + power * Math.sqrt(1 + t * t / (2 * freedom)));
  }

  private double critical(double probability) {
    var quantile = new Quantile(freedom, probability);
    return freedom == Math.rint(freedom)
        ? SOLVED.computeIfAbsent(quantile, Quantile::solve)
        : quantile.solve();
  }

  private record Quantile(double freedom, double probability) {
    double solve() {
      return TDistribution.of(freedom).inverseSurvivalProbability(probability);
    }
  }
}
