package dev.mullion.reports.site;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.mullion.reports.Units;
import dev.mullion.reports.compare.Interval;
import dev.mullion.reports.compare.Ratio;
import dev.mullion.reports.jmh.Forks;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.Metric;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.site.view.Chart;
import dev.mullion.reports.site.view.Chart.Bar;
import dev.mullion.reports.site.view.Flame;
import dev.mullion.reports.site.view.Results;
import dev.mullion.reports.site.view.Sheet;
import dev.mullion.reports.site.view.Sheet.Topic;
import dev.mullion.reports.site.view.Timing;
import dev.mullion.reports.speed.Case;
import dev.mullion.reports.speed.Contender;
import dev.mullion.reports.speed.Figure;
import dev.mullion.reports.speed.Speed;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lays out a run's benchmarks: Mullion's cases beside their peers, then any others by class. */
final class Layout {
  private final Results results;
  private final Map<ResultKey, Timing> timings;

  private final Map<ResultKey, Double> instructions = new HashMap<>();
  private final Set<ResultKey> drawn = new HashSet<>();

  Layout(Results results) {
    this.results = results;
    this.timings = Timing.of(results.benchmarks());
    results.counts().forEach(count -> instructions.put(count.key(), count.instructions()));
  }

  Map<ResultKey, Timing> timings() {
    return timings;
  }

  Sheet sheet() {
    Speed speed = Speed.of(results.benchmarks(), results.counts(), results.shares());
    List<Topic> topics = new ArrayList<>();
    speed
        .sections()
        .forEach(s -> topics.add(new Topic(s.title(), s.about(), s.findings(), charts(s.cases()))));
    List<JmhResult> others =
        results.benchmarks().stream().filter(result -> !drawn.contains(result.key())).toList();
    groups(others, Layout::className).forEach(ofClass -> topics.add(topic(ofClass)));
    return new Sheet(topics, charts(speed.headline()));
  }

  private List<Chart> charts(List<Case> cases) {
    return cases.stream()
        .map(c -> Chart.of(c.title(), c.per(), c.amountsPer(), bars(c), c.targets()))
        .toList();
  }

  private List<Bar> bars(Case job) {
    List<Bar> bars = new ArrayList<>();
    for (Contender it : job.contenders()) {
      ResultKey key = it.key();
      drawn.add(key);
      List<String> details = new ArrayList<>();
      if (it.bytes() != null) {
        details.add(Units.bytes(it.bytes()) + " of heap");
      }
      if (it.pageFaults() != null && it.pageFaults() >= 0.5) {
        details.add(Units.count(it.pageFaults()) + " page faults");
      }
      if (it.instructions() != null) {
        details.add(Units.count(it.instructions()) + " instructions");
      }
      Timing timing = new Timing(it.nanos().value(), interval(it.nanos()));
      Ratio ratio = bars.isEmpty() ? null : new Ratio(it.ratio().value(), interval(it.ratio()));
      bars.add(new Bar(it.name(), it.role(), key, timing, ratio, details, flame(key)));
    }
    return bars;
  }

  /** Sets methods side by side or, where a class has only one, its parameters. */
  private Topic topic(List<JmhResult> ofClass) {
    boolean byMethod = groups(ofClass, result -> result.key().method()).size() > 1;
    Function<JmhResult, String> title = result -> title(result.key(), byMethod);
    String name = className(ofClass.getFirst());
    return new Topic(
        name.substring(name.lastIndexOf('.') + 1),
        name,
        List.of(),
        groups(ofClass, title).stream()
            .map(g -> Chart.of(title.apply(g.getFirst()), "op", "op", bars(g, byMethod), List.of()))
            .toList());
  }

  private List<Bar> bars(List<JmhResult> group, boolean byMethod) {
    JmhResult fastest =
        group.stream()
            .filter(result -> timings.containsKey(result.key()))
            .min(comparingDouble(result -> result.nanosPerOp().geometricMean()))
            .orElse(group.getFirst());
    List<Bar> bars = new ArrayList<>();
    for (JmhResult result : group) {
      ResultKey key = result.key();
      String name = byMethod || key.params().isEmpty() ? key.method() : key.paramsText();
      Ratio ratio =
          key.equals(fastest.key()) ? null : Ratio.of(result.nanosPerOp(), fastest.nanosPerOp());
      bars.add(
          new Bar(
              name,
              Contender.Role.OTHER,
              key,
              timings.get(key),
              ratio,
              details(result),
              flame(key)));
    }
    return bars;
  }

  private List<String> details(JmhResult result) {
    List<String> details = new ArrayList<>();
    Metric score = result.primary();
    if (result.key().mode().equals("thrpt") || !timings.containsKey(result.key())) {
      details.add(Units.number(score.score()) + " " + score.unit());
    }
    if (!result.bytesPerOp().isEmpty()) {
      details.add(Units.bytes(result.bytesPerOp().mean()) + " of heap");
    }
    Double counted = instructions.get(result.key());
    if (counted != null) {
      details.add(Units.count(counted) + " instructions");
    }
    Metric tail = result.secondary().get("p0.99");
    if (tail != null) {
      Forks nanos = new JmhResult(result.key(), result.setup(), tail, Map.of()).nanosPerOp();
      details.add("p99 " + Units.time(nanos.mean()));
    }
    return details;
  }

  private static String title(ResultKey key, boolean byMethod) {
    String mode =
        switch (key.mode()) {
          case "avgt" -> "average time";
          case "thrpt" -> "throughput, drawn as time";
          case "sample" -> "sampled time";
          case "ss" -> "single shot";
          default -> key.mode();
        };
    String threads = key.threads() == 1 ? "" : key.threads() + " threads";
    return Stream.of(byMethod ? key.paramsText() : key.method(), threads, mode)
        .filter(part -> !part.isEmpty())
        .collect(joining(" · "));
  }

  private @Nullable Flame flame(ResultKey key) {
    if (results.profiles().isEmpty()) {
      return null;
    }
    String file = Speed.profileFile(key);
    return results.profiles().containsKey(file)
        ? new Flame(results.run(), file, key.label())
        : null;
  }

  private static @Nullable Interval interval(Figure figure) {
    return figure.hasInterval() ? new Interval(figure.low(), figure.high()) : null;
  }

  private static String className(JmhResult result) {
    String name = result.key().benchmark();
    return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  private static Collection<List<JmhResult>> groups(
      List<JmhResult> results, Function<JmhResult, String> by) {
    return results.stream().collect(groupingBy(by, LinkedHashMap::new, toList())).values();
  }
}
