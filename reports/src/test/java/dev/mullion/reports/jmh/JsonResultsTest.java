package dev.mullion.reports.jmh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.mullion.reports.Failure;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JsonResultsTest {
  private static final String TWO_FORKS =
      "'score': 3, 'scoreUnit': 'us/op', 'rawData': [[1, 3], [4, 4]]";

  @TempDir Path folder;

  @Test
  void eachForkBecomesItsMean() throws IOException {
    assertThat(only(file(TWO_FORKS, "")).nanosPerOp().values()).containsExactly(2000.0, 4000.0);
  }

  @Test
  void aHistogramIsWeightedByItsCounts() throws IOException {
    String metric =
        "'score': 2, 'scoreUnit': 'ns/op', 'rawDataHistogram': [[[[1, 9], [11, 1]], [[2, 30]]],"
            + " [[[5, 2]]]]";
    assertThat(only(file(metric, "")).nanosPerOp().values()).containsExactly(2.0, 5.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ", 'rawData': []", ", 'rawData': [[], []]", ", 'rawData': null"})
  void withoutRawDataTheScoreIsOneFork(String rawData) throws IOException {
    assertThat(only(file("'score': 7, 'scoreUnit': 'ns/op'" + rawData, "")).nanosPerOp().values())
        .containsExactly(7.0);
  }

  @ParameterizedTest
  @CsvSource({"NaN, NaN", "\"NaN\", NaN", "\"+INF\", Infinity", "\"-INF\", -Infinity"})
  void anyNumberMayBeAWord(String word, double value) throws IOException {
    String metric =
        "'score': W, 'scoreError': W, 'scoreUnit': 'ns/op', 'rawData': [[W]]".replace("W", word);
    Metric read = only(file(metric, "")).primary();
    assertThat(List.of(read.score(), read.forks().mean())).containsExactly(value, value);
  }

  @ParameterizedTest
  @CsvSource({
    "ns/op, 4",
    "us/op, 4e3",
    "ms/op, 4e6",
    "s/op, 4e9",
    "min/op, 24e10",
    "ms, 4e6",
    "nsec/op, 4",
    "ops/ns, 0.25",
    "ops/ms, 25e4",
    "ops/sec, 25e7",
    "ops/hr, 9e11",
    "ops/day, 216e11"
  })
  void everyUnitBecomesNanosecondsAnOperation(String unit, double nanos) throws IOException {
    assertThat(only(file("'score': 4, 'scoreUnit': '" + unit + "'", "")).nanosPerOp().mean())
        .isCloseTo(nanos, within(nanos * 1e-12));
  }

  @ParameterizedTest
  @ValueSource(strings = {"B/op", "MB/s", "#", "s/row", "ops"})
  void anotherUnitIsNoTime(String unit) throws IOException {
    assertThat(only(file("'score': 4, 'scoreUnit': '" + unit + "'", "")).nanosPerOp().isEmpty())
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void secondariesHaveTheirPresentNamesInAnyEncoding(String charset) throws IOException {
    String json =
        file(
            TWO_FORKS,
            ", 'secondaryMetrics': {'·gc.count': {M}, 'total·p0.99': {M}, 'reader': {M}}"
                .replace("{M}", "{" + TWO_FORKS + "}"));
    assertThat(read(json, Charset.forName(charset)).getFirst().secondary())
        .containsOnlyKeys("gc.count", "p0.99", "reader");
  }

  @Test
  void anAllocationThatJmhLeftOutIsZero() throws IOException {
    String rate = "'gc.alloc.rate': {'score': 0, 'scoreUnit': 'MB/sec'}";
    String sparse =
        "'gc.alloc.rate.norm': {'score': 4, 'scoreUnit': 'B/op', 'rawData': [[16], []]}";
    assertThat(only(file(TWO_FORKS, ", 'secondaryMetrics': {" + rate + "}")).bytesPerOp().values())
        .containsExactly(0.0, 0.0);
    assertThat(
            only(file(TWO_FORKS, ", 'secondaryMetrics': {" + sparse + "}")).bytesPerOp().values())
        .containsExactly(8.0, 0.0);
    assertThat(only(file(TWO_FORKS, "")).bytesPerOp().isEmpty())
        .as("without the profiler")
        .isTrue();
  }

  @ParameterizedTest
  @CsvSource({"3 ms, 16", "1 us, 16000", "single-shot, 0"})
  void jmhsOwnAllocationIsSpreadOverAnIterationsOperations(String time, double bytes)
      throws IOException {
    assertThat(only(file(TWO_FORKS, ", 'measurementTime': '" + time + "'")).harnessBytesPerOp())
        .isEqualTo(bytes);
  }

  @Test
  void aHeaderThatAnotherProgramSavedAgainIsTheSame() throws IOException {
    String json =
        file(TWO_FORKS, ", 'threads': 5, 'measurementIterations': 5, 'measurementTime': '1 s'");
    assertThat(only(json.replace("5", "5.0").replace("avgt", " AVGT").replace("1 s", "1\u00a0s")))
        .isEqualTo(only(json));
  }

  @Test
  void aParameterKeepsItsQuotesAndBraces() throws IOException {
    assertThat(
            only(file(TWO_FORKS, ", 'params': {'body': '{\\'id\\': [1, 2]}', 'size': 8}"))
                .key()
                .paramsText())
        .isEqualTo("body={\"id\": [1, 2]}, size=8");
  }

  @Test
  void runsJoinedInOneFileAddTheirForksUnlessTheyWereMeasuredDifferently() throws IOException {
    assertThat(
            only(file(TWO_FORKS, "") + file(TWO_FORKS.replace("4, 4", "5, 5"), ""))
                .primary()
                .forks()
                .values())
        .containsExactly(2.0, 4.0, 2.0, 5.0);
    assertRefused(
        file(TWO_FORKS, ", 'jdkVersion': '21'") + file(TWO_FORKS, ", 'jdkVersion': '25'"),
        "Cart.total is there twice");
  }

  @Test
  void conflictMarkersAreRefusedWithTheirLine() {
    assertRefused(
        "[\n{\n'benchmark': 'a.B.c',\n<<<<<<< ours\n'mode': 'avgt'\n=======\n",
        "results.json, line 4: bad JSON");
  }

  @Test
  void aFileCutOffAnywhereIsRefused() {
    String json = file(TWO_FORKS, ", 'params': {'a': 'b'}, 'jvmArgs': ['-ea']");
    for (int length = 1; length < json.length(); length++) {
      assertRefused(json.substring(0, length), "cut off");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                                         | is empty
          []                                                         | has no results
          {'format': 1}                                              | expected a list of JMH results
          [ 1]                                                       | expected a JMH result at /0
          [{}]                                                       | "benchmark" is missing
          [{'benchmark': 'a', 'mode': 'avgt'}]                       | "primaryMetric" is missing
          [{'primaryMetric': {'score': 'fast'}}]                     | expected a number at /0/primaryMetric/score
          [{'primaryMetric': {'score': 1}}]                          | "scoreUnit" is missing
          [{'primaryMetric': {'rawData': 3}}]                        | expected a list at
          [{'params': {'a': []}}]                                    | expected text
          [{'benchmark': 'a', 'mode': 'avgt', 'threads': 'many'}]    | not a count
          [{'benchmark': 'a', 'mode': 'thrpt.'}]                     | not a mode
          Run complete. Total time: 00:01:02                         | is not a JMH result file
          """)
  void aWronglyShapedFileIsRefusedWithTheCause(String json, String cause) {
    assertRefused(json, cause);
  }

  @Test
  void aFilePastALimitIsRefused() throws IOException {
    assertRefused("[{'extra': " + "[".repeat(100), "past a limit");
    assertRefused("[{'benchmark': '" + "x".repeat(2 << 20) + "'}]", "past a limit");
    String result = "[{'benchmark':'b%d','mode':'ss','primaryMetric':{'score':1,'scoreUnit':'s'}}]";
    assertRefused(
        String.join(
            "",
            IntStream.rangeClosed(0, JmhFile.MAX_RESULTS)
                .mapToObj(i -> result.replace("%d", "" + i))
                .toList()),
        "more than the limit of 200,000 results");
    try (var sparse = new RandomAccessFile(folder.resolve("huge.json").toFile(), "rw")) {
      sparse.setLength(JmhFile.MAX_BYTES + 1);
    }
    assertThatThrownBy(() -> JmhFile.read(folder.resolve("huge.json")))
        .hasMessageContaining("larger than the limit of 1.00 GiB");
  }

  @Test
  void binaryAndMissingFilesAreRefused() {
    assertThatThrownBy(() -> read("\0\u00ff\u0001", ISO_8859_1)).isInstanceOf(Failure.class);
    assertThatThrownBy(() -> JmhFile.read(folder.resolve("gone.json")))
        .hasMessageEndingWith("gone.json: no such file or folder");
  }

  private static String file(String primary, String more) {
    return "[{'benchmark': 'shop.Cart.total', 'mode': 'avgt', 'primaryMetric': {"
        + primary
        + "}"
        + more
        + "}]";
  }

  private void assertRefused(String json, String cause) {
    assertThatThrownBy(() -> read(json, UTF_8))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll("results.json", cause);
  }

  private JmhResult only(String json) throws IOException {
    List<JmhResult> results = read(json, UTF_8);
    assertThat(results).hasSize(1);
    return results.getFirst();
  }

  private List<JmhResult> read(String json, Charset charset) throws IOException {
    return JmhFile.read(
        Files.writeString(folder.resolve("results.json"), json.replace('\'', '"'), charset));
  }
}
