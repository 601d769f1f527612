package dev.mullion.reports.compare;

import static dev.mullion.reports.jmh.Fixtures.allocating;
import static dev.mullion.reports.jmh.Fixtures.key;
import static dev.mullion.reports.jmh.Fixtures.metric;
import static dev.mullion.reports.jmh.Fixtures.timed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.jmh.Setup;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComparisonTest {
  private static final JmhResult STEADY = timed("total", 99.9, 100, 100.1);

  @ParameterizedTest
  @CsvSource({"250, 0.4", "40, 2.5"})
  void moreThroughputCostsLess(double head, double costRatio) {
    assertThat(time(scored("thrpt", "ops/s", 100), scored("thrpt", "ops/s", head)).ratio())
        .isCloseTo(costRatio, within(1e-12));
  }

  @Test
  void eachParameterValueIsAResultOfItsOwn() {
    List<JmhResult> results = List.of(timed(sized("1"), 15_100), timed(sized("2"), 85_200));
    assertThat(Comparison.of(results, results).changes())
        .extracting(change -> change.label() + " " + change.time().headText())
        .containsExactly("Cart.total (size=1) 15.1 µs", "Cart.total (size=2) 85.2 µs");
  }

  @Test
  void scoresAreNotRoundedBeforeTheyAreCompared() {
    assertThat(time(timed("total", 5.4), timed("total", 5.6)).changeText()).isEqualTo("+3.7%");
  }

  @Test
  void aSmallScoreIsShownInASmallUnit() {
    assertThat(time(scored("avgt", "s/op", 0.0000004), STEADY).baseText()).isEqualTo("400 ns");
  }

  @Test
  void eachModeIsAResultOfItsOwn() {
    List<JmhResult> all =
        Stream.of("thrpt", "avgt", "sample", "ss")
            .map(mode -> scored(mode, mode.equals("thrpt") ? "ops/s" : "s/op", 2))
            .toList();
    assertThat(Comparison.of(all, all).changes())
        .extracting(Change::label)
        .containsExactly(
            "Cart.total [thrpt]", "Cart.total [avgt]", "Cart.total [sample]", "Cart.total [ss]");
  }

  @Test
  void aResultIsMatchedAcrossAChangeOfUnit() {
    Comparison comparison =
        Comparison.of(
            List.of(scored("avgt", "ms/op", 2, 2.001), timed("old", 5, 5)),
            List.of(scored("avgt", "ns/op", 2e6, 2.001e6), timed("new", 5, 5)));
    assertThat(comparison.summary()).isEqualTo("1 same, 1 removed, 1 added");
    assertThat(comparison.changes().getFirst().time().ratio()).isCloseTo(1, within(1e-12));
  }

  @ParameterizedTest
  @CsvSource({
    "110, 0.1, SLOWER",
    "90, 0.1, FASTER",
    "101.5, 0.1, SAME",
    "98.5, 0.1, SAME",
    "102, 0.1, INCONCLUSIVE",
    "100, 5, INCONCLUSIVE",
    "110, 9, INCONCLUSIVE"
  })
  void aVerdictNeedsTheChangeToClearTheMarginAndTheNoise(
      double head, double spread, Verdict verdict) {
    assertThat(time(STEADY, timed("total", head - spread, head, head + spread)).verdict())
        .isEqualTo(verdict);
  }

  @Test
  void aChangeThatWouldCountAloneMayNotInALargeSuite() {
    JmhResult head = timed("total", 104, 106, 108);
    List<JmhResult> others = IntStream.range(0, 49).mapToObj(i -> timed("b" + i, 5, 5)).toList();
    assertThat(time(STEADY, head).verdict()).isEqualTo(Verdict.SLOWER);
    assertThat(Comparison.of(with(others, STEADY), with(others, head)).summary())
        .isEqualTo("1 inconclusive, 49 same");
  }

  @Test
  void theForksThatAnInconclusiveResultAsksForSettleIt() {
    Difference few = time(STEADY, timed("total", 101, 106, 111));
    assertThat(few.forksNeeded()).isBetween(8, 16);
    double[] more =
        IntStream.range(0, few.forksNeeded()).mapToDouble(i -> 101 + 5 * (i % 3)).toArray();
    assertThat(time(STEADY, timed("total", more)).verdict()).isEqualTo(Verdict.SLOWER);
  }

  @Test
  void oneForkGivesARatioAndNoClaimAndNoPass() {
    Comparison comparison = Comparison.of(List.of(STEADY), List.of(timed("total", 900)));
    Difference time = comparison.changes().getFirst().time();
    assertThat(time.verdict()).isEqualTo(Verdict.UNREPLICATED);
    assertThat(time.ratio()).isCloseTo(9, within(1e-3));
    assertThat(time.interval()).isNull();
    assertThat(Gate.of(comparison).outcome()).isEqualTo(Gate.Outcome.UNDECIDED);
  }

  @ParameterizedTest
  @CsvSource({"ns/op, NaN", "ns/op, 0", "ops/s, 0", "ns/op, Infinity", "B/op, 3"})
  void aScoreThatIsNoTimeIsIncomparableAndNoPass(String unit, double score) {
    Comparison comparison = Comparison.of(List.of(STEADY), List.of(scored("avgt", unit, 5, score)));
    assertThat(comparison.summary()).isEqualTo("1 incomparable");
    assertThat(Gate.of(comparison).headline().text())
        .startsWith("Gate undecided")
        .contains("Cart.total: head ");
  }

  @Test
  void aCrashIsNotARemovalAndAProvenRegressionComesBeforeIt() {
    Side base = Side.of("a", List.of(STEADY, timed("clear", 5, 5)));
    Map<ResultKey, String> crash = Map.of(key("clear"), "boom");
    Gate unknown =
        Gate.of(
            Comparison.of(
                base, new Side("b", List.of(STEADY), Map.of(), crash, Map.of()), Rules.DEFAULT));
    Gate slower =
        Gate.of(
            Comparison.of(
                base,
                new Side("b", List.of(timed("total", 200, 201)), Map.of(), crash, Map.of()),
                Rules.DEFAULT));
    assertThat(unknown.outcome()).isEqualTo(Gate.Outcome.UNDECIDED);
    assertThat(slower.outcome()).isEqualTo(Gate.Outcome.FAILED);
    assertThat(slower.blindSpots().getLast().text()).contains("head crashed: boom");
  }

  @ParameterizedTest
  @CsvSource({
    "0, 0, SAME",
    "24, 24, SAME",
    "0.00001, 0.004, SAME",
    "0, 16, SLOWER",
    "24, 32, SLOWER",
    "32, 0, FASTER",
    "10000, 10100, SAME"
  })
  void constantAllocationsStillGetAVerdict(double base, double head, Verdict verdict) {
    Comparison comparison =
        Comparison.of(
            List.of(allocating(STEADY, base, base, base)),
            List.of(allocating(STEADY, head, head, head)));
    assertThat(comparison.changes().getFirst().of(Measure.ALLOCATION).orElseThrow().verdict())
        .isEqualTo(verdict);
    assertThat(Gate.of(comparison).outcome())
        .isEqualTo(verdict == Verdict.SLOWER ? Gate.Outcome.FAILED : Gate.Outcome.PASSED);
  }

  @ParameterizedTest
  @CsvSource({"1030, SLOWER", "1009, SAME", "992, SAME", "980, FASTER"})
  void instructionsHaveAMarginOfOnePercent(double head, Verdict verdict) {
    Change change = Comparison.of(counted(1000), counted(head), Rules.DEFAULT).changes().getFirst();
    assertThat(change.of(Measure.INSTRUCTIONS).orElseThrow().verdict()).isEqualTo(verdict);
    assertThat(change.regressed()).isEqualTo(verdict == Verdict.SLOWER);
  }

  @Test
  void theWorstComesFirst() {
    List<JmhResult> base =
        Stream.of("same", "faster", "slower", "slowest").map(name -> timed(name, 10, 10)).toList();
    List<JmhResult> head =
        List.of(
            timed("new", 1, 1),
            timed("same", 10, 10),
            timed("faster", 5, 5),
            timed("slower", 11, 11),
            timed("slowest", 30, 30));
    assertThat(Comparison.of(base, head).changes())
        .extracting(change -> change.key().method())
        .containsExactly("slowest", "slower", "faster", "same", "new");
  }

  @Test
  void aGateSaysWhatItCouldNotHaveSeen() {
    Gate gate = Gate.of(Comparison.of(List.of(STEADY, timed("clear", 5, 5)), List.of(STEADY)));
    assertThat(gate.outcome()).isEqualTo(Gate.Outcome.PASSED);
    assertThat(gate.blindSpots().stream().map(Note::text).toList().toString())
        .contains(
            "could have seen, 4 times in 5, is +2.3%",
            "did not see allocation", "1 result that only the base has");
  }

  @Test
  void whatElseDiffersIsPointedOutWithoutSecrets() {
    Side base = setUp("Xeon", new Setup("21", "1.37", List.of("-ea", "-Xmx1g"), "", 1e9));
    Side head =
        setUp(
            "EPYC",
            new Setup(
                "25",
                "1.37",
                List.of("-ea", "-Ddb.password=two words", "-Dlog=/home/ann/log"),
                "",
                1e9));
    assertThat(Comparison.of(base, head, Rules.DEFAULT).caveats())
        .extracting(Note::text)
        .containsExactly(
            "The CPU differs: Xeon in base, EPYC in head",
            "The JDK differs: 21 in base, 25 in head",
            "The JVM flags differ: -Xmx1g in base, -Ddb.password=*** -Dlog=~/log in head");
    assertThat(Comparison.of(head, head, Rules.DEFAULT).caveats()).isEmpty();
  }

  @Test
  void resultsThatWouldLookAlikeKeepTheirPackages() {
    List<JmhResult> results =
        List.of(STEADY, timed(new ResultKey("depot.Cart.total", "avgt", 1, Map.of()), 100));
    assertThat(Comparison.of(results, results).changes())
        .extracting(Change::label)
        .containsExactlyInAnyOrder("shop.Cart.total", "depot.Cart.total");
  }

  @Test
  void resultsThatDifferOnlyInAHomeDirectoryStayApart() {
    List<JmhResult> results = List.of(timed(sized("/home/ada"), 1), timed(sized("/home/bob"), 2));
    assertThat(Comparison.of(results, results).changes())
        .extracting(change -> change.label() + " " + change.time().headText())
        .containsExactly("Cart.total (size=~) 1.00 ns", "Cart.total (size=~) #2 2.00 ns");
  }

  @Test
  void anEmptyParameterMatchesTheEmptyCellOfACsvFile() {
    assertThat(Comparison.of(List.of(STEADY), List.of(timed(sized(""), 100))).summary())
        .isEqualTo("1 unreplicated");
  }

  @ParameterizedTest
  @CsvSource({"0.50, '0,5'", "true, TRUE", "1000000, 1E+06"})
  void aParameterThatASpreadsheetRespeltMatchesButTwoInJsonDoNot(String written, String saved) {
    assertThat(Comparison.of(List.of(fromJson(written)), List.of(timed(sized(saved), 1))).summary())
        .isEqualTo("1 unreplicated");
    assertThat(Comparison.of(List.of(fromJson(written)), List.of(fromJson(saved))).overlaps())
        .isFalse();
  }

  @Test
  void aParameterThatCouldBeEitherOfTwoMatchesNeither() {
    assertThat(
            Comparison.of(
                    List.of(fromJson("1.10"), fromJson("1.100")), List.of(timed(sized("1.1"), 1)))
                .overlaps())
        .isFalse();
  }

  @ParameterizedTest
  @CsvSource({"580, SAME", "2000, SLOWER"})
  void jmhsOwnAllocationInAShorterIterationIsNoRegression(double head, Verdict verdict) {
    Change change =
        Comparison.of(List.of(slow(100e6, 400)), List.of(slow(50e6, head))).changes().getFirst();
    assertThat(change.of(Measure.ALLOCATION).orElseThrow().verdict()).isEqualTo(verdict);
  }

  private static JmhResult slow(double iterationNanos, double bytes) {
    var setup = new Setup("25", "1.37", List.of(), "", iterationNanos);
    return allocating(
        new JmhResult(key("fill"), setup, metric("ms/op", 2.5, 2.5), Map.of()), bytes, bytes);
  }

  private static JmhResult fromJson(String size) {
    return new JmhResult(
        sized(size), new Setup("25", "1.37", List.of(), "", 1e9), STEADY.primary(), Map.of());
  }

  private static Difference time(JmhResult base, JmhResult head) {
    return Comparison.of(List.of(base), List.of(head)).changes().getFirst().time();
  }

  private static JmhResult scored(String mode, String unit, double... scores) {
    return new JmhResult(
        new ResultKey("shop.Cart.total", mode, 1, Map.of()),
        Setup.UNKNOWN,
        metric(unit, scores),
        Map.of());
  }

  private static ResultKey sized(String size) {
    return new ResultKey("shop.Cart.total", "avgt", 1, Map.of("size", size));
  }

  private static Side counted(double instructions) {
    return new Side(
        "side", List.of(STEADY), Map.of(STEADY.key(), instructions), Map.of(), Map.of());
  }

  private static Side setUp(String cpu, Setup setup) {
    var result = new JmhResult(STEADY.key(), setup, STEADY.primary(), Map.of());
    return new Side("side", List.of(result), Map.of(), Map.of(), Map.of("CPU", cpu));
  }

  private static List<JmhResult> with(List<JmhResult> results, JmhResult... more) {
    return Stream.concat(results.stream(), Arrays.stream(more)).toList();
  }
}
