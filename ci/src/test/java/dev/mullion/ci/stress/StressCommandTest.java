package dev.mullion.ci.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.ci.Mullion;
import dev.mullion.ci.cli.Exit;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StressCommandTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--cpus 1           | at least 2 CPUs",
        "--cpus 99999       | Ask for fewer",
        "--preset sanity    | sanity",
        "(                  | REGEX",
        "--planted --strict | --strict",
        "-- -t Double       | Select races with REGEX",
        "-- -c=2            | Use --cpus"
      })
  void aJobThatCannotBeDoneExitsWithOneLine(String arguments, String cause) {
    var err = new StringWriter();

    int exit =
        Mullion.commandLine()
            .setErr(new PrintWriter(err))
            .execute(("stress " + arguments).split(" "));

    assertThat(exit).isEqualTo(Exit.FAILED);
    assertThat(err.toString()).contains(cause).hasLineCount(1);
  }
}
