package dev.mullion.reports.site;

import static dev.mullion.reports.runs.RunFile.CHECKS;
import static dev.mullion.reports.runs.RunFile.JMH;
import static dev.mullion.reports.runs.RunFile.RACES;
import static dev.mullion.reports.site.MadeUpRuns.ARM;
import static dev.mullion.reports.site.MadeUpRuns.X86;
import static dev.mullion.reports.site.MadeUpRuns.commit;
import static dev.mullion.reports.site.MadeUpRuns.own;
import static dev.mullion.reports.site.MadeUpRuns.race;
import static dev.mullion.reports.site.MadeUpRuns.races;
import static dev.mullion.reports.site.MadeUpRuns.record;
import static dev.mullion.reports.site.MadeUpRuns.result;
import static dev.mullion.reports.site.MadeUpRuns.store;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Json;
import dev.mullion.reports.checks.Checks;
import dev.mullion.reports.checks.Suite;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.races.RaceResults;
import dev.mullion.reports.runs.RunStore;
import dev.mullion.reports.runs.Source;
import dev.mullion.reports.runs.StoredRun;
import dev.mullion.reports.site.view.Names;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiteTest {
  private static final String INDEX = "index.html";

  @TempDir Path temp;
  RunStore store;
  RenderedSite site;

  @BeforeEach
  void open() {
    store = new RunStore(temp.resolve("runs"));
    site = new RenderedSite(temp.resolve("site"));
  }

  private Site.Rendered render() {
    return Site.render(store, site.root());
  }

  @Test
  void aCaseStandsBesideItsPeersAndTheLimitWithRatioIntervalAndErrorBars() {
    var cut =
        List.of(own("Cut.mullion", 9, 10, 11), own("Cut.netty", 27, 30, 33), own("Cut.floor", 5));
    store(store, record(1), Map.of(JMH, cut));
    render();

    List<Element> rows = site.page(INDEX).select(".bars tbody tr");
    assertThat(rows).extracting(Element::className).containsExactly("own", "peer", "limit");
    assertThat(rows.get(0).text()).contains("Mullion", "9.97 ns", "7.77 ns to 12.8 ns");
    assertThat(rows.get(1).text()).contains("Netty", "3.00×", "2.39 to 3.77");
    assertThat(rows.get(1).select("svg line")).hasSize(3);
    assertThat(rows.get(2).text()).contains("limit", "no interval");
    assertThat(rows.get(2).select("svg line")).isEmpty();

    assertThat(site.root().resolve("headline.svg")).content().contains("29.9 ns", X86.cpu());
  }

  @Test
  void theOverviewCountsTargetsAndNamesAMiss() {
    String suite = "dev.mullion.microbench.headline.";
    Map<String, String> size = Map.of("bytes", "8192");
    var results =
        List.of(
            result(suite + "CopyTo.mullion", size, 100),
            result(suite + "CopyTo.bare", size, 100),
            result(suite + "Equals.mullion", size, 300),
            result(suite + "Equals.bare", size, 100));
    store(store, record(1), Map.of(JMH, results));
    render();

    assertThat(site.text(INDEX, "#fast .figure")).isEqualTo("1 of 2 targets met");
    assertThat(site.text(INDEX, "#fast li:first-child")).contains("equals", "missed", "3.00×");
  }

  @Test
  void resultsThatDifferOnlyInAHomeDirectoryStayApart() {
    Path file = temp.resolve("r.json");
    var ada = result("a.Router.get", Map.of("path", "/home/ada"), 1);
    Json.write(file, List.of(ada, result("a.Router.get", Map.of("path", "/home/bob"), 2)));

    Site.render(List.of(file), site.root());

    assertThat(site.text(INDEX, ".bars")).contains("1.00 ns", "2.00 ns").doesNotContain("ada");
  }

  @Test
  void aResultWithNoTimeOrWithWildForksIsShownAsSuch() {
    var results = List.of(result("a.B.zero", Map.of(), 0), result("a.B.wild", Map.of(), 1, 100));
    store(store, record(1), Map.of(JMH, results));
    render();

    assertThat(site.text(INDEX, ".bars")).contains("zero no time", "10.0 ns", "too noisy to tell");
  }

  @Test
  void whatChangedIsJudgedAgainstOtherCodeOnTheSameMachine() {
    store(store, record(1), Map.of(JMH, List.of(own("Cut.mullion", 9.9, 10, 10.1))));
    store(store, record(2, commit(2), ARM, null), Map.of(JMH, List.of(own("Cut.mullion", 90, 91))));
    for (int hour = 3; hour <= 4; hour++) {
      var slower = List.of(own("Cut.mullion", 19.8, 20, 20.2));
      store(store, record(hour, commit(3), X86, null), Map.of(JMH, slower));
    }
    render();

    assertThat(site.text(INDEX, "#changed")).contains("1 slower", "+100%", "c000001 → c000003");
  }

  @Test
  void historyFollowsCommitsAndKeepsMachinesApart() throws IOException {
    store(store, record(1, commit(2), X86, null), Map.of(JMH, List.of(own("Cut.mullion", 2000))));
    store(store, record(2, commit(1), X86, null), Map.of(JMH, List.of(own("Cut.mullion", 1000))));
    store(store, record(3, commit(3), ARM, null), Map.of(JMH, List.of(own("Cut.mullion", 3000))));
    render();

    var key = new ResultKey("dev.mullion.microbench.headline.Cut.mullion", "avgt", 1, Map.of());
    String script = Files.readString(site.root().resolve("history/" + Names.slug(key) + ".js"));
    JsonNode data = Json.mapper().readTree(script.replaceAll("^Mullion.receive\\(|\\);$", ""));
    assertThat(data.get("unit").asText()).isEqualTo("µs");
    assertThat(data.findValuesAsText("machine")).containsExactly(ARM.series(), X86.series());
    assertThat(data.at("/series/1/points").valueStream().map(point -> point.at("/1/3").asText()))
        .containsExactly("1.00 µs", "2.00 µs");
  }

  @Test
  void aShortRunDoesNotHideWhatAFullerOneMeasuredNorMixWithIt() {
    var full = List.of(own("Cut.mullion", 10), own("Cut.netty", 30), own("Zeroed.mullion", 7));
    store(store, record(1), Map.of(JMH, full));
    store(store, record(2), Map.of(JMH, List.of(own("Cut.mullion", 12))));
    render();

    assertThat(site.text("benchmarks.html", "main"))
        .containsSubsequence("c000002", "12.0 ns", "earlier run", "c000001", "10.0 ns", "3.00×")
        .contains("7.00 ns");
  }

  @Test
  void skippedAndUnexercisedRacesAreNotPasses() {
    store(
        store, record(1), Map.of(RACES, races(race("a.Three", 0, 0, 0), race("a.Apart", 9, 0, 0))));
    render();

    assertThat(site.text(INDEX, "#correct"))
        .contains("No race exercised", "0 of 2 races passed, 1 not exercised, 1 skipped");
  }

  @Test
  void aLaterPassOfTheSameCodeDoesNotHideAForbiddenOutcome() {
    store(store, record(1), Map.of(RACES, races(race("a.Close", 1000, 500, 3))));
    store(store, record(2, commit(1), X86, null), Map.of(RACES, races(race("a.Close", 9, 9, 0))));
    render();

    assertThat(site.text(INDEX, "#correct .figure")).isEqualTo("A race failed");
    assertThat(site.text("races.html", "details[open]"))
        .contains("1,009", "Both won.", "forbidden, and seen 3", "./mullion stress a.Close");
  }

  @Test
  void aFailureOnAnotherMachineStandsUntilThatMachinePasses() {
    store(store, record(1, commit(1), ARM, null), Map.of(RACES, races(race("a.Close", 9, 9, 1))));
    store(store, record(2), Map.of(RACES, races(race("a.Close", 9, 9, 0))));
    render();
    assertThat(site.text(INDEX, "#correct")).contains("Failed on another machine", ARM.cpu());

    store(store, record(3, commit(2), ARM, null), Map.of(RACES, races(race("a.Close", 9, 9, 0))));
    render();
    assertThat(site.text(INDEX, "#correct .figure")).isEqualTo("No fault found");
  }

  @Test
  void aRunOfOtherRacesDoesNotHideAnEarlierFailure() {
    var withoutClose = new RaceResults(2, List.of(race("a.Share", 9, 9, 0)), List.of("a.Close"));
    StoredRun failed = store(store, record(1), Map.of(RACES, races(race("a.Close", 9, 9, 1))));
    store(store, record(2, commit(1), X86, null), Map.of(RACES, races(race("a.Close", 9, 9, 0))));
    store(store, record(3), Map.of(RACES, withoutClose));
    render();
    assertThat(site.text(INDEX, "#correct .figure"))
        .isEqualTo("A failed race has not passed since");
    assertThat(site.page(INDEX).select("#correct .bad a").attr("href")).contains(failed.id());

    store(store, record(4), Map.of(RACES, races(race("a.Close", 9, 9, 0))));
    store(store, record(5), Map.of(RACES, withoutClose));
    render();
    assertThat(site.text(INDEX, "#correct .figure")).isEqualTo("No fault found");
  }

  @Test
  void theFailureOfARaceThatHasLeftTheSuiteNoLongerStands() {
    store(store, record(1), Map.of(RACES, races(race("a.Gone", 9, 9, 1))));
    store(store, record(2), Map.of(RACES, races(race("a.Share", 9, 9, 0))));
    render();

    assertThat(site.text(INDEX, "#correct .figure")).isEqualTo("No fault found");
  }

  @Test
  void aFailedModelShowsItsMessageAndSeed() {
    var failure = new Suite.FailedTest("agrees", "expected 1");
    var seed = new Suite.Seed("agrees", "-42", 7, false);
    var suite = new Suite("models", "a.ModelTest", 2, 0, 1, List.of(failure), List.of(seed));
    store(store, record(1), Map.of(CHECKS, new Checks(List.of(suite), List.of(), null, null)));
    render();

    assertThat(site.text(INDEX, "#correct")).contains("A test failed", "1 of 2 tests failed");
    assertThat(site.text("tests.html", "main")).contains("expected 1", "-42");
  }

  @Test
  void shardsMergeIntoOneRunThatNamesThoseMissing() {
    store(store, record(1, commit(1), X86, "1/3"), Map.of(RACES, races(race("a.One", 9, 9, 0))));
    store(store, record(2, commit(1), X86, "3/3"), Map.of(RACES, races(race("a.Two", 9, 9, 0))));

    assertThat(render().runs()).isEqualTo(1);
    assertThat(site.text(INDEX, "main"))
        .contains("2 of 2 races passed", "Missing from 3 shards: 2.");
    assertThat(site.text(INDEX, "#correct .figure")).isEqualTo("Shards are missing");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "null",
        "{\"races\": [",
        "[1]",
        "{}",
        "{\"races\": [{\"outcomes\": []}], \"notSelected\": []}"
      })
  void aRunWithDamagedResultsIsNamedAndSkippedAndLosesItsPage(String json) throws IOException {
    store(store, record(1), Map.of(RACES, races(race("a.Close", 9, 9, 0))));
    StoredRun bad = store(store, record(2), Map.of(RACES, races(race("a.Close", 9, 9, 0))));
    render();
    Files.writeString(bad.folder().resolve("races.json"), json);

    Site.Rendered rendered = render();

    assertThat(rendered.runs()).isEqualTo(1);
    assertThat(rendered.skipped()).extracting(RunStore.Skipped::id).containsExactly(bad.id());
    assertThat(site.text(INDEX, "#skipped")).contains(bad.id(), "damaged");
    assertThat(site.root().resolve("run").resolve(bad.id())).doesNotExist();
  }

  @Test
  void aNamedFolderThatHasLostItsRecordIsNamedAndSkipped() throws IOException {
    StoredRun good = store(store, record(1), Map.of(RACES, races()));
    StoredRun bad = store(store, record(2), Map.of(RACES, races()));
    Files.delete(bad.folder().resolve("run.json"));

    assertThat(Site.render(List.of(good.folder(), bad.folder()), site.root()).skipped())
        .containsExactly(new RunStore.Skipped(bad.id(), "it is damaged: run.json is missing"));
  }

  @Test
  void withNoRunNothingIsWrittenAndTheRemedyIsNamed() {
    assertThatThrownBy(this::render)
        .isInstanceOf(Failure.class)
        .hasMessageContaining("mullion run");
    assertThat(site.root()).doesNotExist();
  }

  @Test
  void usersTextStaysTextAndHomesAndSecretsAreInNoFile() throws IOException {
    String markup = "\"></script><img src=x onerror=alert(1)>";
    Source source = new Source("c0ffee0", true, markup, Instant.EPOCH);
    StoredRun run =
        store(store, record(1, source, X86, null), Map.of(JMH, List.of(), RACES, races()));
    // As if copied in from a tool that redacts nothing.
    var result = result("a.B.c" + markup, Map.of(markup, markup, "file", "/home/ada/x"), 1, 2);
    result.put("jvmArgs", List.of("-Dapi.token=hunter2", "-Dlog=/Users/ada/log", markup));
    Json.write(run.folder().resolve("jmh.json"), List.of(result));
    Json.write(run.folder().resolve("races.json"), races(race(markup + " /home/ada", 1, 1, 1)));
    Files.move(run.folder(), store.folder().resolve("<img src=x> #1"));

    assertThat(render().skipped()).isEmpty();

    assertThat(site.text(INDEX, ".subject")).isEqualTo(markup);
    assertThat(site.files())
        .allSatisfy(file -> assertThat(file).content(UTF_8).doesNotContain("/ada", "hunter2"))
        .filteredOn(file -> file.toString().endsWith(".html"))
        .allSatisfy(file -> assertThat(site.page(file.toString()).select("img")).isEmpty());
  }

  @Test
  void plainJmhFilesOfOneNameAreTwoRunsInReadableUnits() throws IOException {
    Path before = Files.createDirectory(temp.resolve("before")).resolve("r.json");
    Path after = temp.resolve("r.json");
    var tiny = result("shop.Cart.add", Map.of(), 1);
    var rate = result("shop.Cart.sum", Map.of(), 1);
    rate.put("mode", "thrpt");
    rate.put("primaryMetric", MadeUpRuns.metric("ops/s", 100, 100.1, 99.9));
    Json.write(before, List.of(rate));
    rate.put("primaryMetric", MadeUpRuns.metric("ops/s", 250, 250.1, 249.9));
    tiny.put("primaryMetric", MadeUpRuns.metric("s/op", 0.0000004));
    Json.write(after, List.of(tiny, rate));

    assertThat(Site.render(List.of(before, after), site.root()).runs()).isEqualTo(2);

    assertThat(site.text(INDEX, "main"))
        .contains("400 ns", "4.00 ms", "250 ops/s", "1 faster", "-60.0%", "r.json (2)");
    assertThat(site.text(INDEX, "nav")).doesNotContain("Races");
  }
}
