package dev.mullion.ci.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.ci.Mullion;
import dev.mullion.ci.cli.Exit;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchCommandTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--preset tough      | tough",
        "(                   | REGEX",
        "--threads 1,0       | neither max nor",
        "--shard 3/2         | I/N",
        "-- Cut              | before '--'",
        "-- -t 2             | --threads",
        "-- -foe false       | throws fails",
        "-- -rff out.json    | -rff",
        "-- -lp              | java -jar",
        "-- -f many          | JMH does not take"
      })
  void aJobThatCannotBeDoneExitsWithOneLine(String arguments, String cause) {
    StringWriter err = new StringWriter();

    int exit =
        Mullion.commandLine()
            .setErr(new PrintWriter(err))
            .execute(("bench " + arguments).split(" "));

    assertThat(exit).isEqualTo(Exit.FAILED);
    assertThat(err.toString()).contains(cause).hasLineCount(1);
  }

  @Test
  void theUsersArgumentsReplaceThePresetsInsteadOfRepeatingThem() {
    Effort preset = new Effort(4, 6, Duration.ofMillis(100), 5, Duration.ofMillis(60));

    assertThat(
            JmhArguments.parse(List.of("-f", "1", "-prof", "gc"))
                .completed(preset, List.of("gc", "cl")))
        .containsExactly("-f", "1", "-prof", "gc", "-w", "100ms", "-r", "60ms", "-prof", "cl");
  }

  @Test
  void aMistypedParameterIsRefused() {
    JmhArguments user = JmhArguments.parse(List.of("-p", "tpye=INT8"));

    assertThatThrownBy(() -> user.checkParams(List.of())).hasMessageContaining("'tpye'");
  }

  @Test
  void forkFlagsSurviveBeingPassedOn() {
    List<String> flags =
        JmhArguments.parse(List.of("-f", "9", "-jvmArgsAppend", "-Da=1 -Db=2")).forkFlags();

    JmhArguments again = JmhArguments.parse(flags);
    assertThat(again.options().getJvmArgsAppend().get()).containsExactly("-Da=1", "-Db=2");
    assertThat(again.options().getForkCount().hasValue()).isFalse();
  }
}
