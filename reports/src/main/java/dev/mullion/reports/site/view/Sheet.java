package dev.mullion.reports.site.view;

import dev.mullion.reports.speed.Finding;
import dev.mullion.reports.speed.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * One run's benchmarks, laid out. Each ratio in it is of two times from that run.
 *
 * @param headline the few charts for the overview
 */
public record Sheet(List<Topic> topics, List<Chart> headline) {
  /** Charts on one subject, and the published findings that they repeat. */
  public record Topic(String title, String about, List<Finding> findings, List<Chart> charts) {}

  public List<Chart> charts() {
    return topics.stream().flatMap(topic -> topic.charts.stream()).toList();
  }

  public List<Target> targets() {
    return charts().stream().flatMap(chart -> chart.targets().stream()).toList();
  }

  public List<Topic> reproductions() {
    return topics.stream().filter(topic -> !topic.findings.isEmpty()).toList();
  }

  /** The findings, and the charts with any bar, that are not in {@code seen}, which they join. */
  public Sheet beyond(Set<List<?>> seen) {
    List<Topic> rest = new ArrayList<>();
    for (Topic topic : topics) {
      List<Finding> findings =
          topic.findings.stream().filter(f -> seen.add(List.of(topic.title, f.what()))).toList();
      List<Chart> charts =
          topic.charts.stream().filter(chart -> seen.addAll(bars(topic, chart))).toList();
      if (!findings.isEmpty() || !charts.isEmpty()) {
        rest.add(new Topic(topic.title, topic.about, findings, charts));
      }
    }
    return new Sheet(rest, headline);
  }

  private static List<List<?>> bars(Topic topic, Chart chart) {
    return chart.bars().stream()
        .<List<?>>map(bar -> List.of(topic.title, chart.title(), bar.key()))
        .toList();
  }

  /** The headline charts or, in a run without them, the first few. */
  public List<Chart> glance() {
    return headline.isEmpty() ? charts().stream().limit(4).toList() : headline;
  }
}
