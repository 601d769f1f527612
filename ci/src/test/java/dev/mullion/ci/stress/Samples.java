package dev.mullion.ci.stress;

import dev.mullion.reports.races.Outcome;
import dev.mullion.reports.races.Outcome.Expectation;
import dev.mullion.reports.races.Race;
import dev.mullion.reports.races.Race.Verdict;
import dev.mullion.reports.races.RaceResults;
import java.util.List;

/** Made-up races and bugs. */
final class Samples {
  static final Settings QUICK = new Settings(Preset.QUICK, 2, List.of());

  private Samples() {}

  /** A race of two actors that has this verdict; a skipped one has three. */
  static Race race(String name, Verdict verdict) {
    boolean skipped = verdict == Verdict.SKIPPED;
    return new Race(
        name,
        "Two threads race.",
        skipped ? 3 : 2,
        List.of(
            new Outcome("left", Expectation.EXPECTED, skipped ? 0 : 1000, "Left won."),
            new Outcome(
                "right",
                Expectation.EXPECTED,
                skipped || verdict == Verdict.NOT_EXERCISED ? 0 : 500,
                "Right won."),
            new Outcome(
                "both", Expectation.FORBIDDEN, verdict == Verdict.FORBIDDEN ? 3 : 0, "Both won.")),
        verdict == Verdict.BROKEN ? "a fork hung" : null,
        "again " + name);
  }

  static RaceResults results(List<Verdict> verdicts) {
    return new RaceResults(
        2, verdicts.stream().map(verdict -> race("a." + verdict, verdict)).toList(), List.of());
  }

  static PlantedBug bug(String file, String find, String replace) {
    return new PlantedBug(
        "sample",
        "Breaks.",
        1,
        List.of("a.First"),
        false,
        List.of(new PlantedBug.Edit(file, find, replace)));
  }
}
