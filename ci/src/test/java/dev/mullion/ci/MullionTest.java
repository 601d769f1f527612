package dev.mullion.ci;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.ci.cli.PassThrough;
import dev.mullion.ci.cli.Shard;
import dev.mullion.reports.Failure;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

class MullionTest {
  @Command(name = "probe")
  static final class Probe implements Callable<Integer> {
    @Parameters(arity = "0..1")
    String regex;

    @Option(names = "--shard", converter = Shard.Converter.class)
    Shard shard;

    @Mixin PassThrough rest;
    Callable<Integer> body = () -> 0;

    @Override
    public Integer call() throws Exception {
      return body.call();
    }
  }

  private final Probe probe = new Probe();
  private final StringWriter err = new StringWriter();

  private int execute(String... args) {
    var command = Mullion.commandLine().addSubcommand(probe);
    return command
        .setEndOfOptionsDelimiter(command.getEndOfOptionsDelimiter())
        .setErr(new PrintWriter(err))
        .execute(args);
  }

  @Test
  void aFindingExitsOne() {
    probe.body = () -> 1;
    assertThat(execute("probe")).isEqualTo(1);
    assertThat(err.toString()).isEmpty();
  }

  @Test
  void aFailureIsOneLineAndExitsTwo() {
    probe.body =
        () -> {
          throw new Failure("No such file.");
        };
    assertThat(execute("probe")).isEqualTo(2);
    assertThat(err.toString().lines()).containsExactly("mullion: No such file.");
  }

  @Test
  void aBugIsNotMistakenForAFinding() {
    probe.body =
        () -> {
          throw new StackOverflowError("two\nlines");
        };
    assertThat(execute("probe")).isEqualTo(2);
    assertThat(err.toString()).hasLineCount(1).contains("StackOverflowError", "MULLION_DEBUG");
  }

  @Test
  void aMistypedCommandGetsASuggestion() {
    assertThat(execute("probr")).isEqualTo(2);
    assertThat(err.toString()).hasLineCount(1).contains("Did you mean probe?");
  }

  @Test
  void noCommandPointsAtTheHelp() {
    assertThat(execute()).isEqualTo(2);
    assertThat(err.toString()).hasLineCount(1).contains("mullion --help");
  }

  @Test
  void everythingAfterTwoDashesIsPassedThroughUnread() {
    assertThat(execute("probe", "--", "-f", "1", "--shard", "--", "@file", "-h")).isZero();
    assertThat(probe.rest.arguments()).containsExactly("-f", "1", "--shard", "--", "@file", "-h");
    assertThat(probe.regex).isNull();
  }

  @Test
  void shardsTogetherSelectEachItemOnce() {
    List<Integer> items = List.of(1, 2, 3, 4, 5);
    assertThat(execute("probe", "--shard", "2/3")).isZero();
    assertThat(probe.shard.select(items)).containsExactly(2, 5);
    assertThat(new Shard(1, 3).select(items)).containsExactly(1, 4);
    assertThat(new Shard(3, 3).select(items)).containsExactly(3);
    assertThat(new Shard(5, 6).select(items)).containsExactly(5);
    assertThatThrownBy(() -> new Shard(6, 6).select(items))
        .isInstanceOf(Failure.class)
        .hasMessageContaining("Shard 6/6 is empty");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0/2", "3/2", "1/0", "2", "a/b", "1/2/3", "1/99999999999", ""})
  void aBadShardIsRefusedWithAnExample(String shard) {
    assertThat(execute("probe", "--shard", shard)).isEqualTo(2);
    assertThat(err.toString()).hasLineCount(1).contains("'" + shard + "'", "such as 2/4");
  }
}
