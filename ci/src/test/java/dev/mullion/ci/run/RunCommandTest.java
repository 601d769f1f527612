package dev.mullion.ci.run;

import static dev.mullion.reports.races.Outcome.Expectation.EXPECTED;
import static dev.mullion.reports.races.Outcome.Expectation.FORBIDDEN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Json;
import dev.mullion.reports.races.Outcome;
import dev.mullion.reports.races.Race;
import dev.mullion.reports.races.RaceResults;
import dev.mullion.reports.runs.Draft;
import dev.mullion.reports.runs.RunFile;
import dev.mullion.reports.speed.Speed;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class RunCommandTest {
  @TempDir Path root;
  private final StringWriter printed = new StringWriter();

  private int run(Function<Draft, RaceResults> races, Function<Draft, Speed> speed) {
    var command = new RunCommand();
    new CommandLine(command).setOut(new PrintWriter(printed)).setErr(new PrintWriter(printed));
    return command.run(new Checkout(root), races, speed);
  }

  private static Function<Draft, RaceResults> races(long forbidden) {
    var outcomes =
        List.of(
            new Outcome("1", EXPECTED, 100, "Closed once"),
            new Outcome("2", FORBIDDEN, forbidden, "Closed twice"));
    var race =
        new Race("counting.DoubleClose", "Two closes", 2, outcomes, null, "./mullion stress");
    var results = new RaceResults(2, List.of(race), List.of());
    return draft -> {
      Json.write(draft.file(RunFile.RACES), results);
      return results;
    };
  }

  private static <T> Function<Draft, T> failing(String why) {
    return _ -> {
      throw new Failure(why);
    };
  }

  @Test
  void aCleanRunIsStoredRenderedAndSummedUp() {
    assertThat(run(races(0), _ -> Speed.of(List.of(), List.of(), List.of()))).isZero();
    assertThat(printed.toString())
        .contains("1 passed", "'mvn verify' runs them", "target/report/index.html");
    assertThat(new Checkout(root).store().list().runs()).hasSize(1);
  }

  @Test
  void theRacesAreStillReportedWhenABenchmarkThrows() {
    assertThatThrownBy(() -> run(races(0), failing("Cut threw."))).hasMessage("Cut threw.");
    assertThat(root.resolve("target/report/races.html")).content().contains("DoubleClose");
  }

  @Test
  void aForbiddenOutcomeExitsOneEvenIfABenchmarkThrew() {
    assertThat(run(races(3), failing("Cut threw."))).isEqualTo(1);
    assertThat(printed.toString()).contains("Closed twice", "Cut threw.");
  }

  @Test
  void aRunThatMeasuredNothingIsNotStored() {
    assertThatThrownBy(() -> run(failing("One CPU."), failing("Cut threw.")))
        .hasMessage("One CPU. Also: Cut threw.");
    assertThat(root.resolve(".mullion")).isEmptyDirectory();
  }
}
