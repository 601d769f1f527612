package dev.mullion.reports.compare;

import static dev.mullion.reports.jmh.Fixtures.forks;
import static dev.mullion.reports.jmh.Fixtures.timed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mullion.reports.jmh.Forks;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * The expected values are SciPy 1.17's: {@code ttest_rel}, {@code ttest_ind}, {@code ttest_1samp}
 * and {@code nct}.
 */
class StatisticsTest {
  private static final Forks BASE = forks(101.2, 98.7, 103.9, 100.4, 97.8, 102.5);
  private static final Forks HEAD = forks(108.9, 104.1, 112.6, 106.0, 105.2, 109.7);
  private static final Forks NOISY = forks(99.1, 121.4, 108.3, 115.0);
  private static final double MARGIN = Math.log(1.02);

  @Test
  void thePairedTestAgreesWithSciPy() {
    Difference time =
        Comparison.of(
                Side.of("a", List.of(timed("total", BASE.toArray()))),
                Side.of("b", List.of(timed("total", HEAD.toArray()))),
                new Rules(0.02, true))
            .changes()
            .getFirst()
            .time();
    assertThat(time.ratio()).isCloseTo(1.0693156699942694, within(1e-12));
    assertInterval(time.interval(), 1.05702744, 1.08174676);
    assertThat(time.detectable()).isCloseTo(1.03340856, within(1e-4));
    assertThat(Estimate.paired(BASE.map(Math::log), HEAD.map(Math::log)).pAbove(MARGIN))
        .isCloseTo(6.757963423648069e-5, within(1e-13));
  }

  @Test
  void welchsTestAgreesWithSciPy() {
    assertThat(Ratio.of(NOISY, BASE).value()).isCloseTo(1.0983811015302052, within(1e-12));
    assertInterval(Ratio.of(NOISY, BASE).interval(), 0.95964565, 1.25717346);
    Estimate estimate = Estimate.welch(BASE.map(Math::log), NOISY.map(Math::log));
    assertThat(estimate.freedom()).isCloseTo(3.2751337125388655, within(1e-9));
    assertThat(estimate.pAbove(MARGIN)).isCloseTo(0.09341817754137018, within(1e-9));
    assertThat(estimate.pBelow(-MARGIN)).isCloseTo(0.9617143011330666, within(1e-9));
  }

  @Test
  void theIntervalOfOneSideAgreesWithSciPy() {
    assertInterval(Interval.of(BASE), 98.35467876, 103.15925355);
  }

  @Test
  void oneForkOrAZeroHasNoInterval() {
    assertThat(Interval.of(forks(3))).isNull();
    assertThat(Ratio.of(forks(3), forks(2))).isEqualTo(new Ratio(1.5, null));
    assertThat(Ratio.of(forks(3, 0), BASE).value()).isNaN();
  }

  @Test
  void holmStepsDownUntilTheFirstFailure() {
    // The steps are 0.0125, 0.0167, 0.025 and 0.05; Bonferroni would stop after the first.
    assertThat(Holm.cutoff(new double[] {0.04, 0.016, 0.03, 0.005})).isEqualTo(0.016);
    assertThat(Holm.cutoff(new double[] {0.05, 0.016, 0.025, 0.005})).isEqualTo(0.05);
    assertThat(Holm.cutoff(new double[] {0.013, 0.014, 0.015, 0.016})).isNegative();
  }

  private static void assertInterval(Interval interval, double low, double high) {
    assertThat(new double[] {interval.low(), interval.high()})
        .containsExactly(new double[] {low, high}, within(1e-7));
  }
}
