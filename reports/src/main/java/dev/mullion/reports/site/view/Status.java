package dev.mullion.reports.site.view;

import static dev.mullion.reports.Units.counted;

import dev.mullion.reports.Units;
import dev.mullion.reports.checks.Checks;
import dev.mullion.reports.races.Outcome;
import dev.mullion.reports.races.PlantedResult;
import dev.mullion.reports.races.PlantedResults;
import dev.mullion.reports.races.Race;
import dev.mullion.reports.races.RaceResults;
import dev.mullion.reports.speed.Target;
import java.util.ArrayList;
import java.util.List;

/** One kind of result in one line. What was not tested is never passed over in silence. */
public record Status(Tone tone, String text) {
  /** One line for each kind of result that a run holds. */
  public static List<Status> of(Results results, Sheet sheet) {
    List<Status> lines = new ArrayList<>();
    if (results.checks() != null && !results.checks().suites().isEmpty()) {
      lines.add(of(results.checks()));
    }
    if (results.races() != null) {
      lines.add(of(results.races()));
    }
    if (results.planted() != null) {
      lines.add(of(results.planted()));
    }
    if (!sheet.targets().isEmpty()) {
      lines.add(of(sheet.targets()));
    } else if (!results.benchmarks().isEmpty()) {
      lines.add(new Status(Tone.NEUTRAL, counted(results.benchmarks().size(), "benchmark result")));
    }
    return lines;
  }

  public static Status of(Checks checks) {
    if (checks.failed() > 0) {
      String of = counted(checks.failed() + (long) checks.passed(), "test");
      return new Status(Tone.BAD, Units.count(checks.failed()) + " of " + of + " failed");
    }
    List<String> untested = checks.untestedModules();
    return new Status(
        checks.passed() > 0 && untested.isEmpty() ? Tone.GOOD : Tone.WARN,
        counted(checks.passed(), "test")
            + " passed"
            + also(checks.skipped(), "skipped")
            + (untested.isEmpty() ? "" : "; none ran in " + String.join(", ", untested)));
  }

  public static Status of(RaceResults races) {
    int forbidden = races.with(Race.Verdict.FORBIDDEN).size();
    int broken = races.with(Race.Verdict.BROKEN).size();
    int passed = races.with(Race.Verdict.PASSED).size();
    String all = counted(races.races().size(), "race");
    String rest =
        also(broken, "crashed or hung")
            + also(races.with(Race.Verdict.NOT_EXERCISED).size(), "not exercised")
            + also(races.with(Race.Verdict.SKIPPED).size(), "skipped")
            + also(races.notSelected().size(), "more not selected");
    if (forbidden > 0) {
      return new Status(Tone.BAD, forbidden + " of " + all + " showed a forbidden outcome" + rest);
    }
    Tone tone = passed > 0 && passed == races.races().size() ? Tone.GOOD : Tone.WARN;
    return new Status(broken > 0 ? Tone.BAD : tone, passed + " of " + all + " passed" + rest);
  }

  /** What kind of outcome it is, and whether its count is as it should be. */
  public static Status of(Outcome outcome, long trials) {
    if (outcome.violation()) {
      return new Status(Tone.BAD, "forbidden, and seen");
    }
    if (outcome.missed() && trials > 0) {
      return new Status(Tone.WARN, "legal, never seen");
    }
    return new Status(
        outcome.count() > 0 ? Tone.GOOD : Tone.NEUTRAL,
        switch (outcome.expectation()) {
          case EXPECTED -> "legal";
          case RARE -> "legal, rare";
          case FORBIDDEN -> "forbidden, not seen";
        });
  }

  public static Status of(PlantedResults planted) {
    int survived = planted.with(PlantedResult.Verdict.SURVIVED).size();
    Tone tone = planted.passed() ? Tone.GOOD : Tone.WARN;
    return new Status(
        survived > 0 ? Tone.BAD : tone,
        planted.with(PlantedResult.Verdict.CAUGHT).size()
            + " of "
            + counted(planted.counted(), "planted bug")
            + " caught"
            + also(survived, "survived")
            + also(planted.bugs().size() - planted.counted(), "more not visible on this CPU"));
  }

  public static Status of(List<Target> targets) {
    long met = targets.stream().filter(Target::met).count();
    return new Status(
        met == targets.size() ? Tone.GOOD : Tone.WARN,
        met + " of " + counted(targets.size(), "target") + " met");
  }

  private static String also(int count, String what) {
    return count == 0 ? "" : ", " + Units.count(count) + " " + what;
  }
}
