package dev.mullion.ci.stress;

import static dev.mullion.ci.stress.Samples.results;
import static dev.mullion.reports.races.Race.Verdict.BROKEN;
import static dev.mullion.reports.races.Race.Verdict.FORBIDDEN;
import static dev.mullion.reports.races.Race.Verdict.NOT_EXERCISED;
import static dev.mullion.reports.races.Race.Verdict.PASSED;
import static dev.mullion.reports.races.Race.Verdict.SKIPPED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.ci.cli.Exit;
import dev.mullion.reports.Failure;
import dev.mullion.reports.races.Race;
import dev.mullion.reports.races.RaceResults;
import java.util.List;
import org.junit.jupiter.api.Test;

class RaceSummaryTest {
  @Test
  void aForbiddenOutcomeIsAFindingWhateverElseHappened() {
    assertThat(RaceSummary.exitCode(results(List.of(FORBIDDEN, BROKEN, SKIPPED)), true))
        .isEqualTo(Exit.FINDING);
  }

  @Test
  void aHungForkIsNoPass() {
    assertThatThrownBy(() -> RaceSummary.exitCode(results(List.of(PASSED, BROKEN)), false))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll("a.BROKEN", "a fork hung", "again a.BROKEN");
  }

  @Test
  void aRunThatExercisedNothingIsNoPass() {
    assertThatThrownBy(() -> RaceSummary.exitCode(results(List.of(NOT_EXERCISED, SKIPPED)), false))
        .isInstanceOf(Failure.class)
        .hasMessageContaining("No race was exercised");
  }

  @Test
  void onlyStrictMindsASkippedOrUnexercisedRace() {
    for (Race.Verdict gap : List.of(SKIPPED, NOT_EXERCISED)) {
      RaceResults results = results(List.of(PASSED, gap));
      assertThat(RaceSummary.exitCode(results, false)).isEqualTo(Exit.OK);
      assertThatThrownBy(() -> RaceSummary.exitCode(results, true))
          .hasMessageContaining("--strict");
    }
    assertThat(RaceSummary.exitCode(results(List.of(PASSED)), true)).isEqualTo(Exit.OK);
  }

  @Test
  void theSummaryExplainsEveryRaceThatDidNotPass() {
    assertThat(
            RaceSummary.text(results(List.of(PASSED, SKIPPED, NOT_EXERCISED, BROKEN, FORBIDDEN))))
        .isEqualTo(
            """
            a.FORBIDDEN: forbidden outcome
                [both] in 3 of 1,503 trials. Both won.
                repeat: again a.FORBIDDEN
            a.BROKEN: crashed or hung
                a fork hung
                repeat: again a.BROKEN
            a.NOT_EXERCISED: not exercised
                never saw [right]. Right won.
            a.SKIPPED: skipped (needs 3 CPUs)
            Races: 1 passed, 1 skipped, 1 not exercised, 1 crashed or hung, 1 forbidden outcome; \
            5,503 trials on 2 CPUs
            """);
  }

  @Test
  void aRaceThatHadItsCpusButNoResultIsNotExcusedAsSkipped() {
    List<Race> suite = List.of(Samples.race("a.Three", SKIPPED), Samples.race("a.Other", PASSED));
    List<Race> selected = suite.subList(0, 1);

    RaceResults onTwo = Jcstress.results(suite, selected, Samples.QUICK);
    RaceResults onThree =
        Jcstress.results(suite, selected, new Settings(Preset.QUICK, 3, List.of()));

    assertThat(onTwo.races()).map(Race::verdict).containsExactly(SKIPPED);
    assertThat(onThree.races()).map(Race::verdict).containsExactly(BROKEN);
    assertThat(onTwo.notSelected()).containsExactly("a.Other");
  }
}
