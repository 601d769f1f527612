package dev.mullion.ci.stress;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.ci.checkout.Jar;
import dev.mullion.ci.cli.Progress;
import dev.mullion.ci.process.TempFolder;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Json;
import dev.mullion.reports.races.Race;
import dev.mullion.reports.races.RaceResults;
import dev.mullion.reports.runs.Draft;
import dev.mullion.reports.runs.RunFile;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;

/** Runs races against the real library, with progress, and adds their results to a run. */
public final class RaceRun {
  /** A few races of each group. */
  static final List<String> HEADLINE =
      List.of(
          "counting.ChunksOfOneLease",
          "counting.CursorAgainstChunk",
          "counting.DoubleClose",
          "counting.HandOverAgainstClose",
          "counting.ShareAgainstLastClose",
          "counting.TwoLastCloses",
          "exclusivity.CopyOnWriteAgainstReader",
          "exclusivity.TryMutableAgainstShare",
          "exclusivity.TryMutableAgainstShareThenClose",
          "exclusivity.TwoWriters",
          "pool.LimitUnderRacingRequests",
          "pool.OnePageOneOwner",
          "uncounted.ZeroPageStaysZero",
          "visibility.CopyAgainstClose",
          "visibility.ReadBeforeInPlaceWrite",
          "visibility.ReadBeforeReuse");

  private static final int STEPS = 1000;

  private RaceRun() {}

  /** Runs the short selection of {@code mullion run}. {@link RaceSummary} judges the results. */
  public static RaceResults headline(Checkout checkout, Draft draft) {
    var settings =
        new Settings(Preset.QUICK, Runtime.getRuntime().availableProcessors(), List.of());
    var jcstress = new Jcstress(checkout.jar(Jar.JCSTRESS));
    List<Race> races =
        jcstress.suite().stream().filter(race -> HEADLINE.contains(race.name())).toList();
    return run(jcstress, races, settings, draft);
  }

  static RaceResults run(Jcstress jcstress, List<Race> races, Settings settings, Draft draft) {
    int runnable = (int) races.stream().filter(race -> race.actors() <= settings.cpus()).count();
    Duration estimate =
        settings.extra().isEmpty()
            ? settings.preset().estimate(runnable, settings.cpus())
            : Duration.ZERO;
    try (TempFolder folder = TempFolder.create("races");
        Progress progress = Progress.start("Races", STEPS, estimate)) {
      RaceResults results =
          jcstress
              .run(races, settings, folder, part -> progress.stepTo((long) (part * STEPS), ""))
              .results();
      Files.copy(Jcstress.resultFile(folder), draft.file(RunFile.JCSTRESS));
      Json.write(draft.file(RunFile.RACES), results);
      return results;
    } catch (IOException e) {
      throw Failure.of("cannot store jcstress's results", e);
    }
  }
}
