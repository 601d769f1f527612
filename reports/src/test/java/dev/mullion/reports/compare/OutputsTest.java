package dev.mullion.reports.compare;

import static dev.mullion.reports.jmh.Fixtures.allocating;
import static dev.mullion.reports.jmh.Fixtures.timed;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.mullion.reports.Json;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutputsTest {
  private static final String MARKUP = "</script><img src=x> `a` | @team\n\033[2J";
  private static final ResultKey AWKWARD =
      new ResultKey("shop.Cart.total", "avgt", 1, Map.of("body", MARKUP));
  private static final Comparison PLAIN =
      Comparison.of(
          List.of(
              allocating(timed("total", 10, 10), 0, 0),
              timed("clear", 2000, 2000),
              timed("old", 1, 1)),
          List.of(allocating(timed("total", 10, 10), 24, 24), timed("clear", 1000, 1000)));
  private static final Comparison WITH_MARKUP =
      Comparison.of(
          Side.of("<b>base", List.of(timed(AWKWARD, 1, 1))),
          Side.of("head", List.of(timed(AWKWARD, 2, 2))),
          Rules.DEFAULT);

  @Test
  void theTerminalTableLinesUpWithTheWorstFirst() {
    assertThat(TerminalReport.of(PLAIN, null))
        .contains(
            """
            Verdict     Base     Head  Change      95% interval  Benchmark
            same     10.0 ns  10.0 ns    0.0%      0.0% to 0.0%  Cart.total
            slower       0 B     24 B   +24 B    +24 B to +24 B    its allocation
            faster   2.00 µs  1.00 µs  -50.0%  -50.0% to -50.0%  Cart.clear
            removed  1.00 ns                                     Cart.old
            """,
            "Drift between the two runs is not in the intervals.");
  }

  @Test
  void jsonHasOneEntryAResultAndNullForWhatIsUnknown() throws IOException {
    JsonNode json = Json.mapper().readTree(JsonReport.of(PLAIN, Gate.of(PLAIN)));
    assertThat(json.at("/format").asInt()).isEqualTo(1);
    assertThat(json.at("/gate/outcome").asText()).isEqualTo("failed");
    assertThat(json.at("/results"))
        .extracting(result -> result.get("verdict").asText())
        .containsExactly("same", "faster", "removed");
    assertThat(json.at("/results/0/allocation/addedBytes").asDouble()).isEqualTo(24);
    assertThat(json.at("/results/0/regressed").asBoolean()).isTrue();
    assertThat(json.at("/results/1/costRatio").floatValue()).isEqualTo(0.5f);
    assertThat(json.at("/results/1/interval"))
        .extracting(JsonNode::floatValue)
        .containsExactly(0.5f, 0.5f);
    assertThat(json.at("/results/2").toString())
        .contains(
            "\"benchmark\":\"shop.Cart.old\",\"mode\":\"avgt\",\"threads\":1,\"params\":{}",
            "\"costRatio\":null,\"interval\":null");
  }

  @Test
  void aParameterStaysTextInEveryOutput() throws IOException {
    Gate gate = Gate.of(WITH_MARKUP);
    assertThat(TerminalReport.of(WITH_MARKUP, gate))
        .doesNotContain("\033")
        .contains("@team\\n\\u001b[2J)");
    assertThat(MarkdownReport.of(WITH_MARKUP, gate))
        .contains(
            "| `` Cart.total (body=</script><img src=x> `a` \\| @team\\n\\u001b[2J) `` |\n",
            "`<b>base`");
    assertThat(new HtmlReport(WITH_MARKUP, gate, Map.of(AWKWARD, "\"><img src=y>")).render())
        .doesNotContain("<img", "<b>")
        .containsOnlyOnce("</script>")
        .contains("&lt;img src=x&gt;");
    assertThat(
            Json.mapper()
                .readTree(JsonReport.of(WITH_MARKUP, gate))
                .at("/results/0/params/body")
                .asText())
        .isEqualTo(MARKUP);
  }

  @Test
  void markdownFitsInAPullRequestCommentAndSaysWhatItLeftOut() {
    List<JmhResult> many = IntStream.range(0, 1500).mapToObj(i -> timed("b" + i, 5)).toList();
    assertThat(MarkdownReport.of(Comparison.of(many, many), null))
        .hasSizeLessThan(65_536)
        .contains("more do not fit here");
  }

  @Test
  void thePageShowsEachForkAndRefersToNothingOutside() {
    assertThat(new HtmlReport(PLAIN, null, Map.of()).render())
        .contains("2.00 µs, 2.00 µs", "24 B, 24 B")
        .doesNotContainPattern("(src|href)=\"(?!data:)")
        .doesNotContain("NaN%");
  }
}
