package dev.mullion.reports.compare;

import dev.mullion.reports.jmh.Forks;
import dev.mullion.reports.jmh.ResultKey;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.statistics.distribution.NormalDistribution;

/** Gives the verdicts on one measure. They are given together, as they share one error budget. */
final class Judge {
  private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

  /** A change counts as detectable if it is found 4 times in 5. */
  private static final double POWER = NORMAL.inverseCumulativeProbability(0.8);

  /**
   * One result's forks on each side.
   *
   * @param harnessBytes how many bytes an operation may be JMH's own
   */
  record Samples(Forks base, Forks head, double harnessBytes) {
    int forks() {
      return Math.min(base.size(), head.size());
    }
  }

  /** Head minus base, and the margin, on the scale of the test. */
  private record Test(Samples samples, Estimate estimate, double margin) {
    double pSlower() {
      return estimate.pAbove(margin);
    }

    double pFaster() {
      return estimate.pBelow(-margin);
    }
  }

  private final Measure measure;
  private final Rules rules;

  Judge(Measure measure, Rules rules) {
    this.measure = measure;
    this.rules = rules;
  }

  Map<ResultKey, Difference> judge(Map<ResultKey, Samples> suite) {
    Map<ResultKey, Difference> differences = new HashMap<>();
    Map<ResultKey, Test> tests = new HashMap<>();
    suite.forEach(
        (key, samples) -> {
          if (samples.forks() > 1) {
            tests.put(key, test(samples));
          } else {
            differences.put(key, single(samples));
          }
        });
    double slower = Holm.cutoff(tests.values().stream().mapToDouble(Test::pSlower).toArray());
    double faster = Holm.cutoff(tests.values().stream().mapToDouble(Test::pFaster).toArray());
    // A lone regression has to pass the first and strictest of Holm's steps.
    double level = Holm.LEVEL / tests.size();
    tests.forEach((key, test) -> differences.put(key, difference(test, slower, faster, level)));
    return differences;
  }

  private Difference single(Samples samples) {
    Verdict verdict = Verdict.UNREPLICATED;
    if (measure == Measure.INSTRUCTIONS) {
      double ratio = samples.head().mean() / samples.base().mean();
      double limit = 1 + Rules.INSTRUCTION_MARGIN;
      verdict = ratio > limit ? Verdict.SLOWER : ratio < 1 / limit ? Verdict.FASTER : Verdict.SAME;
    }
    return Difference.untested(measure, samples.base(), samples.head(), verdict);
  }

  private Test test(Samples samples) {
    boolean linear = measure == Measure.ALLOCATION;
    Forks base = linear ? samples.base() : samples.base().map(Math::log);
    Forks head = linear ? samples.head() : samples.head().map(Math::log);
    return new Test(
        samples,
        rules.paired() && base.size() == head.size()
            ? Estimate.paired(base, head)
            : Estimate.welch(base, head),
        linear
            ? Math.max(Rules.LEAST_BYTES + samples.harnessBytes(), rules.margin() * base.mean())
            : Math.log1p(rules.margin()));
  }

  private Difference difference(Test test, double slower, double faster, double level) {
    Estimate estimate = test.estimate();
    Interval interval = estimate.interval();
    Verdict verdict;
    if (test.pSlower() <= slower) {
      verdict = Verdict.SLOWER;
    } else if (test.pFaster() <= faster) {
      verdict = Verdict.FASTER;
    } else if (interval.low() >= -test.margin() && interval.high() <= test.margin()) {
      verdict = Verdict.SAME;
    } else {
      verdict = Verdict.INCONCLUSIVE;
    }
    return new Difference(
        measure,
        test.samples().base(),
        test.samples().head(),
        verdict,
        interval.map(this::asChange),
        verdict == Verdict.INCONCLUSIVE ? forksNeeded(test, level) : 0,
        asChange(test.margin() + estimate.detectable(level, POWER)));
  }

  /**
   * The forks a side that would settle it 4 times in 5, if the estimate and the noise are true: the
   * normal approximation, plus Guenther's allowance for the t distribution.
   */
  private static int forksNeeded(Test test, double level) {
    double beyondMargin = Math.abs(test.estimate().value()) - test.margin();
    double z = NORMAL.inverseSurvivalProbability(beyondMargin > 0 ? level : Estimate.TAIL);
    double errors = z + POWER;
    int forks = test.samples().forks();
    double needed =
        forks * Math.pow(errors * test.estimate().error() / beyondMargin, 2) + z * z / 2;
    return Math.max(forks + 1, (int) Math.min(Math.ceil(needed), Difference.MOST_FORKS));
  }

  private double asChange(double tested) {
    return measure == Measure.ALLOCATION ? tested : Math.exp(tested);
  }
}
