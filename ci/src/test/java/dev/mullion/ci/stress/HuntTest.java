package dev.mullion.ci.stress;

import static dev.mullion.reports.races.Race.Verdict.BROKEN;
import static dev.mullion.reports.races.Race.Verdict.FORBIDDEN;
import static dev.mullion.reports.races.Race.Verdict.PASSED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.ci.cli.Exit;
import dev.mullion.ci.stress.Jcstress.Session;
import dev.mullion.reports.Failure;
import dev.mullion.reports.races.PlantedResult;
import dev.mullion.reports.races.PlantedResult.Verdict;
import dev.mullion.reports.races.PlantedResults;
import dev.mullion.reports.races.Race;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HuntTest {
  private static final List<Race> SUITE =
      List.of(Samples.race("a.First", PASSED), Samples.race("a.Second", PASSED));
  private static final PlantedBug BUG = Samples.bug("A.java", "a", "b");
  private static final PlantedBug WEAK =
      new PlantedBug("weak", "Reorders.", 6, List.of("a.First"), true, BUG.edits());

  private final List<Hunt.Round> rounds = new ArrayList<>();

  /** Hunts with rounds of two seconds that end in these verdicts. */
  private PlantedResult hunt(PlantedBug bug, String arch, Race.Verdict... verdicts) {
    return new Hunt(SUITE, Samples.QUICK, arch)
        .hunt(
            bug,
            round -> {
              rounds.add(round);
              return new Session(
                  Samples.results(List.of(verdicts[rounds.size() - 1])), Duration.ofSeconds(2));
            });
  }

  @Test
  void stopsAtTheFirstRoundWithAForbiddenOutcome() {
    PlantedResult result = hunt(BUG, "amd64", PASSED, FORBIDDEN);

    assertThat(PlantedRun.text(new PlantedResults(List.of(result))))
        .isEqualTo(
            """
            sample: caught by a.FORBIDDEN within 4.00 s
                [both] in 3 of 1,503 trials
            Planted bugs: 1 of 1 caught
            """);
    assertThat(PlantedRun.exitCode(new PlantedResults(List.of(result)))).isEqualTo(Exit.OK);
  }

  @Test
  void aBugThatOnlyCrashesForksSurvivesTheWholeSuiteAndIsAFinding() {
    PlantedResult result = hunt(BUG, "amd64", BROKEN, BROKEN, BROKEN);

    assertThat(result.verdict()).isEqualTo(Verdict.SURVIVED);
    assertThat(rounds.getLast().races()).isEqualTo(SUITE);
    assertThat(PlantedRun.exitCode(new PlantedResults(List.of(result)))).isEqualTo(Exit.FINDING);
  }

  @Test
  void aWeakenedOrderingIsNeverCountedOnX86() {
    var results = new PlantedResults(List.of(hunt(WEAK, "amd64", FORBIDDEN)));

    assertThat(results.with(Verdict.HIDDEN)).hasSize(1);
    assertThatThrownBy(() -> PlantedRun.exitCode(results)).isInstanceOf(Failure.class);
  }

  @Test
  void aWeakenedOrderingIsTriedOnArm() {
    assertThat(hunt(WEAK, "aarch64", FORBIDDEN).verdict()).isEqualTo(Verdict.CAUGHT);
  }

  @Test
  void aRaceThatFailsWithoutABugProvesNothing() {
    assertThatThrownBy(() -> PlantedRun.requireClean(Samples.results(List.of(PASSED, FORBIDDEN))))
        .isInstanceOf(Failure.class)
        .hasMessageContaining("a.FORBIDDEN fails without any planted bug");
  }
}
