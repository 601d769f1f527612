package dev.mullion.ci.compare;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.ci.Mullion;
import dev.mullion.reports.Json;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.runs.Draft;
import dev.mullion.reports.runs.Machine;
import dev.mullion.reports.runs.RunFile;
import dev.mullion.reports.runs.RunRecord;
import dev.mullion.reports.runs.RunStore;
import dev.mullion.reports.speed.Count;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompareCommandTest {
  @TempDir Path folder;

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void onlyAGateTurnsARegressionIntoExitOne() throws IOException {
    Path base = file("a.json", "total", 10, 10);
    Path head = file("b.json", "total", 20, 20);
    assertThat(compare(base, head)).isZero();
    assertThat(compare(base, head, "--gate", "--margin", "150%")).isZero();
    assertThat(compare(head, base, "--gate")).isZero();
    assertThat(
            compare(
                base,
                head,
                "--gate",
                "--json",
                folder.resolve("new/c.json"),
                "--markdown",
                folder.resolve("c.md"),
                "--html",
                folder.resolve("c.html")))
        .isOne();
    assertThat(Stream.of("new/c.json", "c.md", "c.html"))
        .allSatisfy(name -> assertThat(folder.resolve(name)).content().contains("slower"));
  }

  @Test
  void aGateOnOneForkShowsTheRatioAndExitsTwo() throws IOException {
    assertThat(compare(file("a.json", "total", 10), file("b.json", "total", 20), "--gate"))
        .isEqualTo(2);
    assertThat(out.toString()).contains("unreplicated", "+100%");
    assertThat(err.toString()).hasLineCount(1).contains("two or more forks");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @a.json                           | Give two sides
          @a.json @gone.json                | gone.json' is not a file
          @a.json @other.json               | other.json have no result in common
          @a.json @empty.jar                | empty.jar is not a JMH jar
          @a.json @a.json --filter nothing  | a.json has no benchmark that matches 'nothing'
          @a.json @a.json --margin -1       | Give a percentage
          @a.json @a.json --pairs 0         | from 1 to 1000
          @a.json @a.json --count           | a.json has no instruction counts
          @a.json @a.json --profile --html @p | has to run both sides
          @a.json @a.json -- -wi 3          | Neither side is run
          @a.json @empty.jar -- -f 3        | Use --pairs
          @a.json @a.json --html @          | is a folder
          @a.json @a.json --json @./a.json  | is already a side or an output
          """)
  void badInputIsOneLineAndLosesNothing(String arguments, String cause) throws IOException {
    String before = Files.readString(file("a.json", "total", 10, 10));
    file("other.json", "clear", 10, 10);
    new ZipOutputStream(Files.newOutputStream(folder.resolve("empty.jar"))).close();
    assertThat(
            compare(
                Stream.of(arguments.split(" "))
                    .map(each -> each.replace("@", folder + "/"))
                    .toArray()))
        .isEqualTo(2);
    assertThat(err.toString()).hasLineCount(1).contains(cause);
    assertThat(folder.resolve("a.json")).hasContent(before);
  }

  @Test
  void storedRunsBringTheirShardsCountsAndMachines() throws IOException {
    Path base = store("Xeon", "1/2", "total", 1000);
    store("Xeon", "2/2", "clear", 1000);
    assertThat(compare(base, store("EPYC", null, "clear", 1030), "--gate", "--count")).isOne();
    assertThat(out.toString())
        .contains(
            "(2 of 2 shards)",
            "+3.0%",
            "its instructions",
            "1 slower, 1 removed",
            "The CPU differs: Xeon");
  }

  @Test
  void jarsRunAForkAtATimeInBalancedPairs() throws IOException {
    Path base = jar("A", Map.of("clear", "10", "total", "10"));
    Path head = jar("B", Map.of("clear", "10", "total", "11", "view", "5"));
    assertThat(compare(base, head, "--pairs", 2, "--gate")).isOne();
    assertThat(forks())
        .isEqualTo(
            "A clear, B clear, A total, B total, B view, B clear, A clear, B total, A total");
    assertThat(out.toString())
        .contains("1 slower, 1 same, 1 added", "Paired t-test on 2 interleaved pairs")
        .doesNotContain("Drift");
    assertThat(log())
        .allSatisfy(
            line ->
                assertThat(line)
                    .contains(" -f 1 ", " -prof gc ", " -foe true ", " -w 400ms -r 400ms "));
  }

  @Test
  void aCrashStopsItsOwnForksAndTheGateButNoOtherResult() throws IOException {
    Path base = jar("A", Map.of("clear", "10", "total", "10"));
    Path head = jar("B", Map.of("clear", "throws", "total", "10"));
    assertThat(compare(base, head, "--pairs", 2, "--gate")).isEqualTo(2);
    assertThat(forks()).isEqualTo("A clear, B clear, A total, B total, B total, A total");
    assertThat(out.toString()).contains("1 incomparable, 1 same");
    assertThat(err.toString())
        .hasLineCount(1)
        .contains("head crashed", "IllegalStateException: empty");
  }

  @Test
  void argumentsForJmhChooseResultsAndOverrideThePreset() throws IOException {
    Path jar = jar("A", Map.of("total", "10"));
    assertThat(
            compare(
                jar, jar, "--pairs", 1, "--", "-p", "items=1,2", "-t=3", "-bm", "ss", "-r", "7ms"))
        .isZero();
    assertThat(out.toString())
        .contains("Cart.total (items=1, 3 threads)", "Cart.total (items=2, 3 threads)");
    assertThat(log())
        .hasSize(4)
        .allSatisfy(
            line -> assertThat(line).contains(" -bm ss ", " -r 7ms ").containsOnlyOnce(" -r "));
  }

  @Test
  void againstAFileAJarRepeatsThatFilesParameters() throws IOException {
    assertThat(
            compare(file("a.json", "total", 10, 10), jar("B", Map.of("total", "5")), "--pairs", 2))
        .isZero();
    assertThat(forks()).isEqualTo("B total, B total");
    assertThat(out.toString()).contains("(items=64)", "1 faster", "Drift between the two runs");
  }

  private int compare(Object... arguments) {
    return Mullion.commandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(
            Stream.concat(Stream.of("compare"), Stream.of(arguments).map(String::valueOf))
                .toArray(String[]::new));
  }

  private Path file(String name, String method, Integer... forks) throws IOException {
    String json =
        """
        [{"benchmark": "%s.%s", "mode": "avgt", "threads": 1, "params": {"items": "64"},
          "primaryMetric": {"score": 1, "scoreUnit": "ns/op", "rawData": %s}}]
        """
            .formatted(StandInJar.SUITE, method, Stream.of(forks).map(List::of).toList());
    return Files.writeString(folder.resolve(name), json);
  }

  private Path store(String cpu, String shard, String method, double instructions)
      throws IOException {
    try (Draft draft = new RunStore(folder.resolve("runs")).begin()) {
      Files.move(file("run.json", method, 10, 10), draft.file(RunFile.JMH));
      var key = new ResultKey(StandInJar.SUITE + "." + method, "avgt", 1, Map.of("items", "64"));
      Json.write(draft.file(RunFile.COUNTS), List.of(new Count(key, instructions)));
      return draft
          .commit(
              new RunRecord(
                  "bench",
                  Instant.now(),
                  null,
                  "quick",
                  shard,
                  new Machine(cpu, 2, "Linux", "amd64", "25")))
          .folder();
    }
  }

  private Path jar(String tag, Map<String, String> methods) throws IOException {
    return StandInJar.write(folder.resolve(tag + ".jar"), tag, folder.resolve("log"), methods);
  }

  private List<String> log() throws IOException {
    return Files.readAllLines(folder.resolve("log"));
  }

  private String forks() throws IOException {
    return log().stream().map(line -> line.replaceFirst(" \\d.*", "")).collect(joining(", "));
  }
}
