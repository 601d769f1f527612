package dev.mullion.ci.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.ci.checkout.Jar;
import dev.mullion.reports.Failure;
import dev.mullion.reports.races.Race;
import dev.mullion.reports.races.Race.Verdict;
import dev.mullion.reports.races.RaceResults;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against the real {@code jcstress.jar}. Nothing here depends on how threads happen to meet. */
class JcstressTest {
  private static final Checkout CHECKOUT = Checkout.require();
  private static final Jcstress JCSTRESS = new Jcstress(CHECKOUT.jar(Jar.JCSTRESS));
  private static final List<Race> SUITE = JCSTRESS.suite();
  private static final List<String> NAMES = SUITE.stream().map(Race::name).toList();

  private static List<Race> races(String... names) {
    return SUITE.stream().filter(race -> List.of(names).contains(race.name())).toList();
  }

  @Test
  void aLeakACrashAndALackOfCpusAreToldApart(@TempDir Path folder) {
    assumeTrue(Runtime.getRuntime().availableProcessors() >= 2, "jcstress needs two CPUs");
    var bug =
        new PlantedBug(
            "sample",
            "Pins are never closed, and a pool ends the JVM.",
            7,
            NAMES,
            false,
            List.of(
                new PlantedBug.Edit("Backing.java", "pin.close();", ""),
                new PlantedBug.Edit(
                    "PagePool.java",
                    "withLimit(long bytes) {",
                    "withLimit(long bytes) { Runtime.getRuntime().halt(7);")));
    Path classes = new LibraryCopy(CHECKOUT, JCSTRESS.jar().toString()).build(bug, folder);
    var round =
        new Hunt.Round(
            races("counting.DoubleClose", "counting.ShareAgainstTwoCloses", "pool.TwoReleases"),
            Samples.QUICK.orElse("-m=sanity", "-sc=false", "-af=NONE", "-jvmArgs=-Xint"));

    RaceResults results = round.run(JCSTRESS.against(classes)).results();

    assertThat(results.races())
        .map(Race::verdict)
        .containsExactly(Verdict.FORBIDDEN, Verdict.SKIPPED, Verdict.BROKEN);
    assertThat(RaceSummary.text(results)).contains("[not last, not last, leaked]", "error code 7");
  }

  @Test
  void aSelectionThatCannotRunIsRefused() {
    var round = new Hunt.Round(races("counting.ShareAgainstTwoCloses"), Samples.QUICK);

    assertThatThrownBy(() -> round.run(JCSTRESS))
        .isInstanceOf(Failure.class)
        .hasMessageContaining("more actors than the 2 CPUs");
  }

  @Test
  void everyRaceThatIsNamedElsewhereExists() {
    assertThat(NAMES).containsAll(RaceRun.HEADLINE);
    PlantedBug.all(CHECKOUT).forEach(bug -> assertThat(NAMES).containsAll(bug.races()));
  }

  @Test
  void theManualListsEveryRaceAndEveryPlantedBug() throws IOException {
    String manual = Files.readString(CHECKOUT.root().resolve("docs/races.md"));

    assertThat(NAMES)
        .map(name -> name.substring(name.indexOf('.') + 1))
        .allMatch(name -> manual.contains("`" + name + "`"));
    assertThat(PlantedBug.all(CHECKOUT))
        .map(PlantedBug::name)
        .allMatch(name -> manual.contains("`" + name + "`"));
  }
}
