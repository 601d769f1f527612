package dev.mullion.reports.site;

import dev.mullion.reports.checks.Checks;
import dev.mullion.reports.site.view.Listed;
import dev.mullion.reports.site.view.Results;
import dev.mullion.reports.site.view.Run;
import dev.mullion.reports.site.view.Tone;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * What is kept of a run once its page is written: which results it has, and a way back to them.
 *
 * @param races how each of its races ended, by name
 */
record Digest(Listed listed, Set<Kind> kinds, Map<String, Tone> races, Supplier<Results> results) {
  enum Kind {
    TESTS,
    COVERAGE,
    MUTANTS,
    RACES,
    PLANTED,
    BENCHMARKS,
    PROFILES;

    static Set<Kind> in(Results results) {
      Set<Kind> kinds = EnumSet.allOf(Kind.class);
      kinds.removeIf(kind -> !kind.isIn(results));
      return kinds;
    }

    private boolean isIn(Results results) {
      Checks checks = results.checks();
      return switch (this) {
        case TESTS -> checks != null && !checks.suites().isEmpty();
        case COVERAGE -> checks != null && checks.coverage() != null;
        case MUTANTS -> checks != null && checks.mutants() != null;
        case RACES -> results.races() != null;
        case PLANTED -> results.planted() != null;
        case BENCHMARKS -> !results.benchmarks().isEmpty() || !results.counts().isEmpty();
        case PROFILES -> !results.profiles().isEmpty();
      };
    }
  }

  static Digest of(Listed listed, Results results, Supplier<Results> again) {
    Map<String, Tone> races = new HashMap<>();
    if (results.races() != null) {
      results.races().races().forEach(race -> races.put(race.name(), Tone.of(race.verdict())));
    }
    return new Digest(listed, Kind.in(results), races, again);
  }

  Run run() {
    return listed.run();
  }
}
