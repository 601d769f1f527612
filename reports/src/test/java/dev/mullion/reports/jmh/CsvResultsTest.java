package dev.mullion.reports.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.reports.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CsvResultsTest {
  private static final String HEADER = "Benchmark,Mode,Threads,Samples,Score,Unit\n";
  private static final String CLEAN =
      """
      "Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%)","Unit","Param: items"
      "shop.Cart.total","avgt",1,25,1523.480000,0.125000,"ns/op",64
      "shop.Cart.total:·gc.alloc.rate.norm","avgt",1,25,80.000000,NaN,"B/op",64
      "shop.Cart.clear","thrpt",4,25,2.500000,NaN,"ops/us",
      """;

  @TempDir Path folder;

  @Test
  void aSecondaryRowBelongsToItsBenchmark() throws IOException {
    List<JmhResult> results = read(CLEAN);
    assertThat(results)
        .extracting(JmhResult::key)
        .containsExactly(
            new ResultKey("shop.Cart.total", "avgt", 1, Map.of("items", "64")),
            new ResultKey("shop.Cart.clear", "thrpt", 4, Map.of()));
    assertThat(results)
        .extracting(result -> result.nanosPerOp().values())
        .containsExactly(List.of(1523.48), List.of(400.0));
    assertThat(results.getFirst().bytesPerOp().values()).containsExactly(80.0);
  }

  static Stream<String> savedOtherwise() {
    String scsv = CLEAN.replace(',', ';');
    return Stream.of(
        scsv,
        scsv.replaceAll("(\\d)\\.(\\d)", "$1,$2"),
        CLEAN.replaceAll("(\\d+)\\.(\\d{6})", "\"$1,$2\""),
        CLEAN.replace(',', '\t'),
        CLEAN.replace("\"", "").replace(",", " , "),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\n,,,\n\n"),
        CLEAN.replace("Benchmark", "BENCHMARK").replace("Score", "score").replace("Param", "PARAM"),
        CLEAN.replace("Score", "Mean"),
        CLEAN.replace(",4,", ",4E+00,"),
        CLEAN.replace("1523.480000", "\"1,523.48\""),
        CLEAN.replace("1523.480000", "1.52348E+03"),
        CLEAN.replaceFirst("(?s)(.*?\n)(.*?\n)(.*)", "$1$2$1$3"),
        "\uFEFF" + CLEAN,
        "sep=;\n" + scsv,
        "[nightly] Benchmark results, 5\" disk\n\n" + CLEAN);
  }

  @ParameterizedTest
  @MethodSource("savedOtherwise")
  void aFileSavedAnotherWayGivesTheSameResults(String csv) throws IOException {
    assertThat(read(csv)).isEqualTo(read(CLEAN));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1.234,5 | 1234.5",
        "1 234,5 | 1234.5",
        "1,234,567 | 1234567",
        "0,125 | 0.125",
        "1'234.5 | 1234.5"
      },
      quoteCharacter = '`')
  void groupedDigitsAreOneNumber(String cell, double score) throws IOException {
    assertThat(
            read(HEADER + "a.B.c,avgt,1,5,\"" + cell + "\",ns/op\n").getFirst().primary().score())
        .isEqualTo(score);
  }

  @Test
  void anotherRowSettlesWhatAMarkMeans() throws IOException {
    String rows = HEADER + "a.B.c,avgt,1,5,\"1,234\",ns/op\na.B.d,avgt,1,5,\"2%s5\",ns/op\n";
    assertThat(read(rows.formatted(",")).getFirst().primary().score()).isEqualTo(1.234);
    assertThat(read(rows.formatted(".")).getFirst().primary().score()).isEqualTo(1234);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.B.d,avgt,1,5,"1,234",ns/op | line 3: in 1,234 the mark could stand for decimals or for thousands
          a.B.d,avgt,1,5,1,5,ns/op     | line 3: more cells than the header
          a.B.d,avgt,1,5,1.5           | line 3: the row has no unit
          a.B.d,avgt,1,5,1.5,"ns/      | line 3: a quoted cell is cut off
          a.B.d,avgt,1,5,fast,ns/op    | line 3: "fast" is not a number
          a.B.d,mean,1,5,1,ns/op       | line 3: "mean" is not a mode
          a.B.d,avgt,x,5,1,ns/op       | line 3: "x" is not a count
          a.B.c,avgt,1,5,3,ns/op       | line 3: B.c is there twice
          """)
  void aBadRowIsRefusedWithItsLine(String row, String cause) {
    assertThatThrownBy(() -> read(HEADER + "a.B.c,avgt,1,5,2,ns/op\n" + row))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll("results.csv", cause);
  }

  @Test
  void aTableWithoutScoresIsRefused() {
    assertThatThrownBy(() -> read(HEADER)).hasMessageContaining("has no results");
    assertThatThrownBy(() -> read("Benchmark,Mode,Threads,Unit\n"))
        .hasMessageContaining("no score column");
  }

  private List<JmhResult> read(String csv) throws IOException {
    return JmhFile.read(Files.writeString(folder.resolve("results.csv"), csv));
  }
}
