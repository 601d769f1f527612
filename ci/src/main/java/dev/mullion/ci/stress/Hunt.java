package dev.mullion.ci.stress;

import dev.mullion.ci.process.TempFolder;
import dev.mullion.ci.stress.Jcstress.Session;
import dev.mullion.reports.races.Outcome;
import dev.mullion.reports.races.PlantedResult;
import dev.mullion.reports.races.PlantedResult.Catch;
import dev.mullion.reports.races.PlantedResult.Verdict;
import dev.mullion.reports.races.Race;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Sets the races on one planted bug, in rounds of growing effort, until one shows a forbidden
 * outcome. A fork that crashes or hangs catches nothing: the edit itself may be at fault.
 */
final class Hunt {
  private final List<Race> suite;
  private final Settings settings;
  private final boolean strongOrdering;

  /** Some races, and how hard to run them. */
  record Round(List<Race> races, Settings settings) {
    Session run(Jcstress jcstress) {
      try (TempFolder folder = TempFolder.create("races")) {
        return jcstress.run(races, settings, folder, _ -> {});
      }
    }
  }

  /** Prepares hunts on a CPU of this {@code os.arch}. */
  Hunt(List<Race> suite, Settings settings, String arch) {
    this.suite = suite;
    this.settings = settings;
    strongOrdering = List.of("amd64", "x86_64").contains(arch);
  }

  /** The first round of all these bugs at once, to show that a library without them passes it. */
  Round control(List<PlantedBug> bugs) {
    return glance(bugs.stream().map(bug -> aimedAt(bug).getFirst()).distinct().toList());
  }

  /** Hunts a bug. {@code runner} runs a round against the library that has it. */
  PlantedResult hunt(PlantedBug bug, Function<Round, Session> runner) {
    Duration spent = Duration.ZERO;
    for (Round round : rounds(bug)) {
      Session session = runner.apply(round);
      spent = spent.plus(session.untilFailure());
      List<Race> catchers = session.results().with(Race.Verdict.FORBIDDEN);
      if (!catchers.isEmpty()) {
        Race race = catchers.getFirst();
        Outcome commonest =
            Collections.max(race.violations(), Comparator.comparingLong(Outcome::count));
        double seconds = (double) spent.toMillis() / 1000;
        return result(
            bug, Verdict.CAUGHT, new Catch(race.name(), commonest, race.trials(), seconds));
      }
    }
    return result(bug, bug.weakOrdering() ? Verdict.HIDDEN : Verdict.SURVIVED, null);
  }

  private List<Round> rounds(PlantedBug bug) {
    List<Race> aimed = aimedAt(bug);
    Round longer = new Round(aimed, settings.with(Preset.DEFAULT));
    if (bug.weakOrdering()) {
      return strongOrdering ? List.of() : List.of(longer);
    }
    return List.of(glance(aimed.subList(0, 1)), longer, new Round(suite, settings));
  }

  /** One fork for each race, with the compilers that users run. */
  private Round glance(List<Race> races) {
    return new Round(races, settings.with(Preset.QUICK).orElse("-jvmArgs=-XX:+TieredCompilation"));
  }

  private List<Race> aimedAt(PlantedBug bug) {
    return bug.races().stream()
        .map(
            name ->
                suite.stream()
                    .filter(race -> race.name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> bug.stale("there is no race " + name)))
        .toList();
  }

  private static PlantedResult result(PlantedBug bug, Verdict verdict, @Nullable Catch caught) {
    return new PlantedResult(bug.name(), bug.description(), bug.rule(), verdict, caught);
  }
}
