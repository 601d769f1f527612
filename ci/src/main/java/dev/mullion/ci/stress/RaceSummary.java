package dev.mullion.ci.stress;

import static java.util.stream.Collectors.joining;

import dev.mullion.ci.cli.Exit;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Units;
import dev.mullion.reports.races.Outcome;
import dev.mullion.reports.races.Race;
import dev.mullion.reports.races.Race.Verdict;
import dev.mullion.reports.races.RaceResults;
import java.util.Arrays;
import java.util.List;

/** What a run of races comes to: a few lines for the terminal, and an exit code. */
public final class RaceSummary {
  private RaceSummary() {}

  /** Names each race that did not pass, and why, and ends with the totals. */
  public static String text(RaceResults results) {
    var text = new StringBuilder();
    for (Race race : results.worstFirst()) {
      if (race.verdict() != Verdict.PASSED) {
        text.append(race.name()).append(": ").append(race.verdict().label());
        text.append(explanation(race)).append('\n');
      }
    }
    String verdicts =
        Arrays.asList(Verdict.values()).reversed().stream()
            .filter(verdict -> verdict == Verdict.PASSED || !results.with(verdict).isEmpty())
            .map(verdict -> results.with(verdict).size() + " " + verdict.label())
            .collect(joining(", "));
    int others = results.notSelected().size();
    return text.append("Races: ")
        .append(verdicts)
        .append(others == 0 ? "" : ", " + others + " not selected")
        .append(
            "; %s trials on %d CPUs\n"
                .formatted(Units.count((double) results.trials()), results.cpus()))
        .toString();
  }

  private static String explanation(Race race) {
    String repeat = "\n    repeat: " + race.repeat();
    return switch (race.verdict()) {
      case FORBIDDEN ->
          race.violations().stream()
                  .map(
                      outcome ->
                          "\n    "
                              + frequency(outcome, race.trials())
                              + ". "
                              + outcome.description())
                  .collect(joining())
              + repeat;
      case BROKEN -> "\n    " + race.error() + repeat;
      case NOT_EXERCISED ->
          race.outcomes().stream()
              .filter(Outcome::missed)
              .map(outcome -> "\n    never saw [" + outcome.id() + "]. " + outcome.description())
              .collect(joining());
      case SKIPPED -> " (needs " + race.actors() + " CPUs)";
      case PASSED -> "";
    };
  }

  static String frequency(Outcome outcome, long trials) {
    return "[%s] in %s of %s trials"
        .formatted(
            outcome.id(), Units.count((double) outcome.count()), Units.count((double) trials));
  }

  /**
   * Returns {@link Exit#FINDING} for a forbidden outcome, and {@link Exit#OK} for a pass.
   *
   * @param strict whether every race must have run and been exercised
   * @throws Failure if the results are neither
   */
  public static int exitCode(RaceResults results, boolean strict) {
    if (!results.with(Verdict.FORBIDDEN).isEmpty()) {
      return Exit.FINDING;
    }
    List<Race> broken = results.with(Verdict.BROKEN);
    if (!broken.isEmpty()) {
      Race race = broken.getFirst();
      throw new Failure(
          "%s has no result, as %s. Repeat it with: %s"
              .formatted(race.name(), race.error(), race.repeat()));
    }
    if (!results.passed()) {
      throw new Failure(
          "No race was exercised, so the run shows nothing. Use an idle machine or a longer"
              + " preset.");
    }
    int skipped = results.with(Verdict.SKIPPED).size();
    int idle = results.with(Verdict.NOT_EXERCISED).size();
    if (strict && skipped + idle > 0) {
      throw new Failure(
          "--strict: %d skipped and %d not exercised. Use more CPUs or a longer preset."
              .formatted(skipped, idle));
    }
    return Exit.OK;
  }
}
