package dev.mullion.reports.site;

import dev.mullion.reports.Units;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.site.view.Listed;
import dev.mullion.reports.site.view.Names;
import dev.mullion.reports.site.view.Results;
import dev.mullion.reports.site.view.Run;
import dev.mullion.reports.site.view.Status;
import dev.mullion.reports.site.view.Timing;
import dev.mullion.reports.site.view.Tone;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One side of side-by-side.js.
 *
 * @param comparable whether {@code mullion compare} takes the run by its slug, and whole
 * @param benchmarks a name and a timing, by the benchmark's slug
 */
record RunData(
    String page,
    String label,
    String subject,
    String machine,
    boolean comparable,
    List<Status> statuses,
    Map<String, List<Object>> benchmarks,
    Map<String, Status> races) {

  static RunData of(Results results, Listed listed, Map<ResultKey, Timing> timings) {
    Run run = results.run();
    Map<String, List<Object>> benchmarks = new LinkedHashMap<>();
    timings.forEach((key, it) -> benchmarks.put(Names.slug(key), List.of(Names.label(key), it)));
    Map<String, Status> races = new LinkedHashMap<>();
    if (results.races() != null) {
      for (var race : results.races().races()) {
        String trials =
            race.trials() == 0 ? "" : ", " + Units.count((double) race.trials()) + " trials";
        races.put(
            race.name(), new Status(Tone.of(race.verdict()), race.verdict().label() + trials));
      }
    }
    return new RunData(
        run.page(),
        run.label(),
        run.subject(),
        run.machine(),
        run.record() != null && run.shards() == 1 && run.slug().equals(run.id()),
        listed.statuses(),
        benchmarks,
        races);
  }
}
