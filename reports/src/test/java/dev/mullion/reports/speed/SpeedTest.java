package dev.mullion.reports.speed;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.mullion.reports.jmh.Fixtures;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeedTest {
  private final List<JmhResult> results = new ArrayList<>();
  private final List<Count> counts = new ArrayList<>();
  private final List<Share> shares = new ArrayList<>();

  /** From text such as "Cut.netty allocator=POOLED". */
  private static ResultKey key(String text, int threads) {
    List<String> words = List.of(text.split(" ", -1));
    Map<String, String> params =
        words.stream().skip(1).map(word -> word.split("=", 2)).collect(toMap(p -> p[0], p -> p[1]));
    return new ResultKey("dev.mullion.microbench.any." + words.getFirst(), "avgt", threads, params);
  }

  /** Three forks within 1% of the time. */
  private ResultKey measured(String text, double nanos) {
    results.add(Fixtures.timed(key(text, 1), nanos / 1.01, nanos, nanos * 1.01));
    return results.getLast().key();
  }

  private void peers(String suite, double adaptive, double pooled, double arrow) {
    measured(suite + ".netty allocator=ADAPTIVE", adaptive);
    measured(suite + ".netty allocator=POOLED", pooled);
    measured(suite + ".arrow", arrow);
  }

  private Speed speed() {
    return Speed.of(results, counts, shares);
  }

  private List<Finding> findings() {
    return speed().sections().stream().flatMap(section -> section.findings().stream()).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "4, 9, 2× the best peer, met",
    "4, 11, 2× the best peer, missed",
    "12, 13, within 1.15× of CPU floor, met",
    "12, 15, within 1.15× of CPU floor, missed"
  })
  void theChunkIsHeldToTheFloorOnlyWhereTwiceThePeerLiesBelowIt(
      double floor, double mullion, String wanted, String label) {
    peers("Cut", 25, 20, 35);
    measured("Cut.floor", floor);
    measured("Cut.mullion", mullion);

    assertThat(speed().targets())
        .extracting(Target::wanted, Target::label)
        .containsExactly(tuple(wanted, label));
  }

  @Test
  void theRatioIsAgainstTheFastestPeer() {
    peers("SmallPage", 60, 50, 260);
    measured("SmallPage.mullion", 25);

    // Welch: ln 2 ± 2.776 × ln 1.01 × √(2/3)
    assertThat(speed().targets().getFirst().measured())
        .isEqualTo("2.00× (1.96–2.05) as fast as Netty, pooled");
  }

  @Test
  void noTargetIsMetBecauseAPeerWasLeftOut() {
    measured("SmallPage.arrow", 260);
    measured("SmallPage.netty allocator=POOLED", 90);
    measured("SmallPage.mullion", 70);

    assertThat(speed().cases()).hasSize(1);
    assertThat(speed().targets()).isEmpty();
  }

  @Test
  void aVerdictThatTheIntervalDoesNotSettleSaysSo() {
    peers("SmallPage", 50, 60, 260);
    measured("SmallPage.mullion", 49.9);

    assertThat(speed().targets()).extracting(Target::label).containsExactly("probably met");
  }

  @Test
  void oneForkSettlesNothing() {
    peers("SmallPage", 50, 60, 260);
    results.add(Fixtures.timed(key("SmallPage.mullion", 1), 500));

    assertThat(speed().targets()).extracting(Target::label).containsExactly("probably missed");
  }

  @Test
  void eachKindOfStorageAndEachJvmIsJudgedAlone() {
    String query = " bits=64 chunkRows=1024";
    measured("PageScan.bare" + query, 0.3);
    measured("PageScan.mullion jvm=CLEAN storage=HEAP" + query, 0.3);
    measured("PageScan.mullion jvm=POLLUTED storage=HEAP" + query, 0.3);
    measured("PageScan.mullion jvm=POLLUTED storage=POOLED" + query, 3);

    assertThat(speed().targets()).extracting(Target::met).containsExactly(true, true, false);
    assertThat(speed().targets().getLast().measured()).startsWith("pooled: 10.0×");
  }

  @Test
  void otherThreadCountsAreShownButNotJudged() {
    measured("Equals.bare bytes=8192", 50);
    results.add(Fixtures.timed(key("Equals.mullion bytes=8192 storage=HEAP", 8), 500, 501));

    assertThat(speed().cases())
        .extracting(Case::title)
        .containsExactly("equals, 8 KiB", "equals, 8 KiB (threads: 8)");
    assertThat(speed().targets()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"96.01, true", "104, false"})
  void aHandleMayTake96Bytes(double bytes, boolean met) {
    JmhResult slice = Fixtures.timed(key("Slice.mullion pageBytes=1024", 1), 10);
    results.add(Fixtures.allocating(slice, bytes));

    assertThat(speed().targets()).extracting(Target::met).containsExactly(met);
  }

  @Test
  void aCutThatGrowsWithItsPageMisses() {
    measured("Slice.mullion pageBytes=1024", 10);
    measured("Slice.mullion pageBytes=1073741824", 20);

    assertThat(speed().targets()).extracting(Target::label).containsExactly("missed");
  }

  @Test
  void thePublishedCountsStandBesideOursForAChunk() {
    ResultKey malloc = measured("TableScan.malloc bits=128 chunkRows=1024", 1);
    counts.add(new Count(malloc, 10));
    shares.add(new Share(malloc, Share.Tool.CALLGRIND, 0.2, 0.02));

    assertThat(findings())
        .extracting(Finding::published, Finding::measured, f -> f.verdict().replaceFirst(":.*", ""))
        .containsExactly(
            tuple("1,803", "2,048", "Reproduces"),
            tuple("1,869", "205", "Does not reproduce"),
            tuple("13,700", "10,240", "Not comparable"),
            tuple(
                "27% of instructions", "22.0%: memcpy 20.0%, malloc and free 2.0%", "Reproduces"));
    assertThat(speed().cases().getFirst().contenders().getFirst().instructions()).isEqualTo(10_240);
  }

  @Test
  void nothingIsSaidOfAShareThatWasNotMeasured() {
    measured("TableScan.malloc bits=128 chunkRows=1024", 1);

    assertThat(findings()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"9e6, Reproduces:", "10e6, Does not reproduce:", "9.7e6, Probably reproduces:"})
  void thePageReproducesOnlyIfFreshIsSlower(double raised, String verdict) {
    measured("Decompress.fresh pageBytes=10500000", 10e6);
    measured("Decompress.freshRaised pageBytes=10500000", raised);

    assertThat(findings().getFirst().what()).contains("10.5 MB");
    assertThat(findings().getFirst().verdict()).startsWith(verdict);
  }

  @ParameterizedTest
  @CsvSource({"1, (1 page fault), Does not reproduce:", "640, (640 page faults), Reproduces:"})
  void aSlowerFreshPageReproducesOnlyIfItFaults(double faults, String shown, String verdict) {
    JmhResult fresh =
        Fixtures.timed(key("Decompress.fresh pageBytes=10500000", 1), 99e5, 101e5, 1e7);
    results.add(
        new JmhResult(
            fresh.key(),
            fresh.setup(),
            fresh.primary(),
            Map.of("page.faults.norm", Fixtures.metric("#/op", faults))));
    measured("Decompress.freshRaised pageBytes=10500000", 8e6);

    assertThat(findings().getFirst().measured()).contains(shown);
    assertThat(findings().getFirst().verdict()).startsWith(verdict);
  }

  @Test
  void readsAreListedWorstFirstAndTimedForOneValue() {
    String data = " type=INT8 values=8";
    measured("Reads.bare" + data, 4);
    measured("Reads.mullion storage=HEAP way=GET_INT jvm=CLEAN" + data, 4);
    measured("Reads.mullionBorrowed way=GET_INT jvm=CLEAN" + data, 40);

    assertThat(speed().cases())
        .extracting(
            Case::title, read -> Math.round(read.contenders().getFirst().nanos().value() * 10))
        .containsExactly(
            tuple("int8, 8 values, borrowed, get(int), clean", 50L),
            tuple("int8, 8 values, heap, get(int), clean", 5L));
    assertThat(SpeedTable.text(speed())).contains("10.0×");
  }

  @Test
  void otherProjectsResultsAndResultsWithoutATimeAreInNoCase() {
    results.add(Fixtures.timed(new ResultKey("shop.Cut.mullion", "avgt", 1, Map.of()), 5));
    measured("Cut.mullion", Double.NaN);

    assertThat(speed().sections()).isEmpty();
  }

  @Test
  void aParameterStaysTextInMarkdownAndOnATerminal() {
    measured("Append.mullion storage=a|<b>[c]\u001b", 1);

    assertThat(SpeedTable.markdown(speed())).contains("a\\|\\<b>\\[c]").doesNotContain("\u001b");
    assertThat(SpeedTable.results(results, counts)).doesNotContain("\u001b");
    assertThat(Speed.profileFile(results.getFirst().key()))
        .isEqualTo("Append.mullion-storage-a-b-c.html");
  }

  @Test
  void theTablesEndWithTheTally() {
    peers("Zeroed", 26_000, 26_000, 27_000);
    measured("Zeroed.mullion", 1000);

    assertThat(SpeedTable.text(speed()))
        .startsWith("missed  1 MiB of zeroes")
        .endsWith("Targets met: 0 of 1.\n");
    assertThat(SpeedTable.markdown(speed()))
        .contains("| missed | 1 MiB of zeroes | 26.0× (", "| Mullion |", "Arrow 27.0 µs");
  }
}
