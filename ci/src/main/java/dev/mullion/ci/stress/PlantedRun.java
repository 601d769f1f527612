package dev.mullion.ci.stress;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.ci.cli.Exit;
import dev.mullion.ci.cli.Progress;
import dev.mullion.ci.process.TempFolder;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Json;
import dev.mullion.reports.Units;
import dev.mullion.reports.races.PlantedResult;
import dev.mullion.reports.races.PlantedResult.Catch;
import dev.mullion.reports.races.PlantedResult.Verdict;
import dev.mullion.reports.races.PlantedResults;
import dev.mullion.reports.races.RaceResults;
import dev.mullion.reports.runs.Draft;
import dev.mullion.reports.runs.RunFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Plants bugs, one at a time, and adds what the races made of them to a run. */
final class PlantedRun {
  private static final Duration PER_BUG = Duration.ofSeconds(4);

  private PlantedRun() {}

  static PlantedResults run(
      Checkout checkout, Jcstress jcstress, List<PlantedBug> bugs, Settings settings, Draft draft) {
    var hunt = new Hunt(jcstress.suite(), settings, System.getProperty("os.arch"));
    var library = new LibraryCopy(checkout, jcstress.jar().toString());
    int steps = bugs.size() + 3;
    try (TempFolder folder = TempFolder.create("planted");
        Progress progress = Progress.start("Planted bugs", steps, PER_BUG.multipliedBy(steps))) {
      // All are built first, so that an edit that no longer applies is known at once.
      Path unedited = library.build(folder.resolve("unedited"));
      List<Path> edited = new ArrayList<>();
      for (PlantedBug bug : bugs) {
        edited.add(library.build(bug, folder.resolve("bug-" + edited.size())));
      }
      progress.step("the library without a bug");
      requireClean(hunt.control(bugs).run(jcstress.against(unedited)).results());
      progress.stepTo(2, "");

      List<PlantedResult> results = new ArrayList<>();
      for (PlantedBug bug : bugs) {
        progress.step(bug.name());
        Jcstress broken = jcstress.against(edited.get(results.size()));
        results.add(hunt.hunt(bug, round -> round.run(broken)));
      }
      var planted = new PlantedResults(results);
      Json.write(draft.file(RunFile.PLANTED), planted);
      return planted;
    }
  }

  /** A race that fails anyway would seem to catch every bug. */
  static void requireClean(RaceResults control) {
    if (RaceSummary.exitCode(control, false) != Exit.OK) {
      var race = control.worstFirst().getFirst();
      throw new Failure(
          "%s fails without any planted bug, so it can prove nothing. See why with: %s"
              .formatted(race.name(), race.repeat()));
    }
  }

  /** A line or two for each bug, and the totals. */
  static String text(PlantedResults results) {
    var text = new StringBuilder();
    for (PlantedResult bug : results.bugs()) {
      Catch caught = bug.caught();
      text.append(bug.name()).append(": ").append(bug.verdict().label());
      if (caught != null) {
        text.append(
            " by %s within %s\n    %s"
                .formatted(
                    caught.race(),
                    Units.time(caught.seconds() * 1e9),
                    RaceSummary.frequency(caught.outcome(), caught.trials())));
      } else {
        text.append("\n    ").append(bug.description());
      }
      text.append('\n');
    }
    int hidden = results.with(Verdict.HIDDEN).size();
    return text.append("Planted bugs: ")
        .append(results.with(Verdict.CAUGHT).size() + " of " + results.counted() + " caught")
        .append(hidden == 0 ? "" : "; not counted: " + hidden + " " + Verdict.HIDDEN.label())
        .append('\n')
        .toString();
  }

  static int exitCode(PlantedResults results) {
    if (results.counted() == 0) {
      throw new Failure("This CPU shows none of the selected bugs. Select others, or use arm64.");
    }
    return results.passed() ? Exit.OK : Exit.FINDING;
  }
}
