package dev.mullion.reports.races;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.reports.races.Outcome.Expectation;
import dev.mullion.reports.races.Race.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaceResultsTest {
  private static Race race(String name, long left, long right, long forbidden, String error) {
    return new Race(
        name,
        "",
        2,
        List.of(
            new Outcome("left", Expectation.EXPECTED, left, ""),
            new Outcome("right", Expectation.EXPECTED, right, ""),
            new Outcome("tie", Expectation.RARE, 0, ""),
            new Outcome("both", Expectation.FORBIDDEN, forbidden, "")),
        error,
        "repeat " + forbidden);
  }

  @ParameterizedTest
  @CsvSource({
    "5, 1, 0,     , PASSED",
    "5, 0, 0,     , NOT_EXERCISED",
    "0, 0, 0,     , SKIPPED",
    "5, 5, 0, hung, BROKEN",
    "0, 0, 0, hung, BROKEN",
    "5, 5, 1,     , FORBIDDEN",
    "0, 0, 1, hung, FORBIDDEN"
  })
  void aRacePassesOnlyIfEveryOrderWasSeenAndNothingWentWrong(
      long left, long right, long forbidden, String error, Verdict verdict) {
    assertThat(race("a.A", left, right, forbidden, error).verdict()).isEqualTo(verdict);
  }

  @Test
  void shardsAddUpAndLoseNothingBad() {
    var first =
        new RaceResults(
            2,
            List.of(
                race("a.A", 5, 0, 0, null), race("a.B", 1, 1, 0, null), race("a.C", 1, 1, 0, null)),
            List.of("a.D", "a.E"));
    var second =
        new RaceResults(
            2,
            List.of(
                race("a.A", 0, 7, 0, null),
                race("a.B", 1, 1, 3, null),
                race("a.C", 1, 1, 0, "hung"),
                race("a.D", 1, 1, 0, null)),
            List.of("a.E"));

    RaceResults merged = RaceResults.merge(List.of(first, second));

    assertThat(merged.races())
        .map(Race::verdict)
        .containsExactly(Verdict.PASSED, Verdict.FORBIDDEN, Verdict.BROKEN, Verdict.PASSED);
    assertThat(merged.races().get(1).repeat()).isEqualTo("repeat 3");
    assertThat(merged.trials()).isEqualTo(25);
    assertThat(merged.notSelected()).containsExactly("a.E");
    assertThat(merged.passed()).isFalse();
  }

  @Test
  void aBugThatSurvivedInAnyShardSurvived() {
    var caught = new PlantedResult("bug", "", 1, PlantedResult.Verdict.CAUGHT, null);
    var survived = new PlantedResult("bug", "", 1, PlantedResult.Verdict.SURVIVED, null);

    assertThat(
            PlantedResults.merge(
                    List.of(
                        new PlantedResults(List.of(caught)), new PlantedResults(List.of(survived))))
                .bugs())
        .containsExactly(survived);
  }
}
