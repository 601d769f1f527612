package dev.mullion.reports.compare;

import static dev.mullion.reports.jmh.Fixtures.allocating;
import static dev.mullion.reports.jmh.Fixtures.key;
import static dev.mullion.reports.jmh.Fixtures.timed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.reports.jmh.JmhResult;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Seeded suites of 50 benchmarks, run in the real order on a machine that drifts, and judged by the
 * real gate.
 */
class SimulationTest {
  private static final int BENCHMARKS = 50;

  /**
   * The machine slows by this much from the first fork to the last, and wanders by half as much.
   */
  private static final double DRIFT = 0.06;

  private final SplittableRandom random = new SplittableRandom(1);

  @ParameterizedTest
  @CsvSource({"0.01, 10", "0.03, 10", "0.10, 10", "0.03, 4"})
  void atMostOneUnchangedSuiteInTwentyFailsTheGate(double noise, int pairs) {
    assertThat(rate(200, interleaved(pairs), noise, 1, SimulationTest::failsGate))
        .isLessThanOrEqualTo(0.05);
  }

  @ParameterizedTest
  @CsvSource({"10, 0.80", "16, 0.99"})
  void aTenPercentSlowdownOfOneBenchmarkIsCaught(int pairs, double often) {
    assertThat(rate(600, interleaved(pairs), 0.03, 1.10, suite -> first(suite).regressed()))
        .isGreaterThanOrEqualTo(often);
  }

  @Test
  void withoutInterleavingTheSameDriftFailsUnchangedSuites() {
    List<Turn> baseFirst =
        interleaved(10).stream().sorted(Comparator.comparing(Turn::head)).toList();
    assertThat(rate(50, baseFirst, 0.01, 1, SimulationTest::failsGate)).isGreaterThan(0.25);
  }

  @Test
  void theSlowdownThatTheGateClaimsToSeeIsSeenAboutFourTimesInFive() {
    double claimed = medianDetectable(suite(interleaved(10), 0.03, 1));
    assertThat(rate(200, interleaved(10), 0.03, claimed, suite -> first(suite).regressed()))
        .isBetween(0.65, 0.9);
  }

  @Test
  void eachBenchmarkGoesFirstEquallyOftenOnEachSide() {
    assertThat(Turn.interleaved(2, 2))
        .extracting(turn -> (turn.head() ? "B" : "A") + turn.benchmark())
        .containsExactly("A0", "B0", "A1", "B1", "B0", "A0", "B1", "A1");
  }

  private static List<Turn> interleaved(int pairs) {
    return Turn.interleaved(BENCHMARKS, pairs);
  }

  private static boolean failsGate(Comparison suite) {
    return Gate.of(suite).outcome() != Gate.Outcome.PASSED;
  }

  private static Change first(Comparison suite) {
    return suite.changes().stream()
        .filter(change -> change.key().equals(key("b0")))
        .findFirst()
        .orElseThrow();
  }

  private static double medianDetectable(Comparison suite) {
    return suite.changes().stream()
        .mapToDouble(change -> change.time().detectable())
        .sorted()
        .toArray()[BENCHMARKS / 2];
  }

  private double rate(
      int suites, List<Turn> turns, double noise, double slowdown, Predicate<Comparison> event) {
    double rate =
        IntStream.range(0, suites).filter(_ -> event.test(suite(turns, noise, slowdown))).count()
            / (double) suites;
    System.out.printf(
        "%d forks, noise %.2f, slowdown %.3f: %.3f%n", turns.size(), noise, slowdown, rate);
    return rate;
  }

  /** The first benchmark of the head is slower by the given ratio. */
  private Comparison suite(List<Turn> turns, double noise, double slowdown) {
    double[][][] nanos = new double[2][BENCHMARKS][turns.size() / 2 / BENCHMARKS];
    double wander = 0;
    for (int i = 0; i < turns.size(); i++) {
      Turn turn = turns.get(i);
      wander += random.nextGaussian() * DRIFT / 2 / Math.sqrt(turns.size());
      double machine = Math.exp(DRIFT * i / turns.size() + wander);
      double code = turn.head() && turn.benchmark() == 0 ? slowdown : 1;
      nanos[turn.head() ? 1 : 0][turn.benchmark()][turn.pair()] =
          100 * code * machine * Math.exp(noise * random.nextGaussian());
    }
    return Comparison.of(side(nanos[0]), side(nanos[1]), new Rules(Rules.DEFAULT_MARGIN, true));
  }

  private Side side(double[][] nanos) {
    return Side.of(
        "side", IntStream.range(0, BENCHMARKS).mapToObj(i -> result(i, nanos[i])).toList());
  }

  /** Allocation is as JMH measures it: a whole number of bytes, and a trace of its own. */
  private JmhResult result(int benchmark, double[] nanos) {
    double[] bytes = Arrays.stream(nanos).map(time -> 24 * (benchmark % 3) + time * 1e-6).toArray();
    return allocating(timed("b" + benchmark, nanos), bytes);
  }
}
