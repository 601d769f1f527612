package dev.mullion.reports.races;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.reports.races.Outcome.Expectation;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.infra.StateCase;
import org.openjdk.jcstress.infra.Status;
import org.openjdk.jcstress.infra.TestInfo;
import org.openjdk.jcstress.infra.collectors.TestResult;

class JcstressReaderTest {
  private static TestInfo declared() {
    var test =
        new TestInfo("dev.mullion.stress.pool.Grab", "", "", "Two grab.", 2, List.of(), false);
    test.addCase(new StateCase(Pattern.compile("tie"), Expect.ACCEPTABLE_INTERESTING, "Tie."));
    test.addCase(new StateCase(Pattern.compile("left"), Expect.ACCEPTABLE, "Left."));
    test.addCase(new StateCase(Pattern.compile(""), Expect.FORBIDDEN, "Wrong."));
    return test;
  }

  @Test
  void aRaceThatDidNotRunStillSaysWhatItForbids() {
    Race race = JcstressReader.race(declared(), null);

    assertThat(race.name()).isEqualTo("pool.Grab");
    assertThat(race.outcomes())
        .containsExactly(
            new Outcome("left", Expectation.EXPECTED, 0, "Left."),
            new Outcome("tie", Expectation.RARE, 0, "Tie."),
            new Outcome("anything else", Expectation.FORBIDDEN, 0, "Wrong."));
  }

  @Test
  void anOutcomeThatNobodyDeclaredIsForbidden() {
    var result = new TestResult(Status.NORMAL);
    result.addState("left", 9);
    result.addState("both", 2);

    Race race = JcstressReader.race(declared(), result);

    assertThat(race.violations())
        .containsExactly(new Outcome("both", Expectation.FORBIDDEN, 2, "Wrong."));
    assertThat(race.trials()).isEqualTo(11);
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "NORMAL")
  void aForkThatDidNotEndNormallySpoilsTheOthersPass(Status status) {
    var result = new TestResult(status);
    result.addState("left", 9);
    result.addMessage("the cause");

    Race race = JcstressReader.race(declared(), result);

    assertThat(race.verdict()).isEqualTo(Race.Verdict.BROKEN);
    assertThat(race.error()).endsWith(": the cause");
  }
}
