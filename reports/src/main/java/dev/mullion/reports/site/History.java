package dev.mullion.reports.site;

import static java.util.Comparator.comparing;

import dev.mullion.reports.Units;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.runs.Source;
import dev.mullion.reports.site.view.Names;
import dev.mullion.reports.site.view.Run;
import dev.mullion.reports.site.view.Timing;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Gathers each benchmark's timings over all runs, and writes them as one data file a benchmark. */
final class History {
  private record Point(Run run, Timing timing) {}

  /** What history.js draws. The points of a series hold a run's number and its timing. */
  private record Data(String name, String unit, double nanosPerUnit, List<Series> series) {}

  private record Series(String machine, List<List<Object>> points) {}

  private record RunName(String page, String code, String subject, String date) {}

  private final Map<ResultKey, List<Point>> points = new HashMap<>();

  synchronized void add(Run run, Map<ResultKey, Timing> timings) {
    timings.forEach(
        (key, timing) ->
            points.computeIfAbsent(key, _ -> new ArrayList<>()).add(new Point(run, timing)));
  }

  synchronized List<ResultKey> benchmarks() {
    return points.keySet().stream()
        .sorted(comparing(ResultKey::label).thenComparing(ResultKey::toString))
        .toList();
  }

  synchronized void write(SiteFolder folder, List<Run> oldestFirst) {
    // The sort is stable, so runs of one commit, and plain files, keep their order.
    List<Run> runs = oldestFirst.stream().sorted(comparing(History::committed)).toList();
    Map<String, Integer> numbers = new HashMap<>();
    runs.forEach(run -> numbers.put(run.id(), numbers.size()));
    folder.data(
        "history/runs.js",
        runs.stream().map(r -> new RunName(r.page(), r.code(), r.subject(), r.date())).toList());
    points.entrySet().parallelStream()
        .forEach(
            e ->
                folder.data(
                    "history/" + Names.slug(e.getKey()) + ".js",
                    data(e.getKey(), e.getValue(), numbers)));
  }

  private static Instant committed(Run run) {
    if (run.record() == null) {
      return Instant.MAX;
    }
    Source source = run.source();
    return source == null ? run.time() : source.committed();
  }

  private static Data data(ResultKey key, List<Point> points, Map<String, Integer> numbers) {
    points.sort(comparing(point -> Objects.requireNonNull(numbers.get(point.run.id()))));
    Map<String, Series> byMachine = new LinkedHashMap<>();
    for (Point point : points) {
      // Taken out and put back, so that the machine that ran last ends up last.
      Series series = byMachine.remove(point.run.machine());
      series = series == null ? new Series(point.run.machine(), new ArrayList<>()) : series;
      series.points.add(List.of(Objects.requireNonNull(numbers.get(point.run.id())), point.timing));
      byMachine.put(series.machine, series);
    }
    double unit =
        Math.pow(1000, Math.clamp((long) Math.log10(points.getLast().timing.nanos()) / 3, 0, 3));
    String unitName = Units.time(unit).replaceFirst(".* ", "");
    return new Data(key.benchmark(), unitName, unit, List.copyOf(byMachine.values()).reversed());
  }
}
