package dev.mullion.reports.site.view;

import static java.util.stream.Collectors.joining;

import dev.mullion.reports.checks.Checks;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.races.PlantedResults;
import dev.mullion.reports.races.RaceResults;
import dev.mullion.reports.runs.Redaction;
import dev.mullion.reports.speed.Count;
import dev.mullion.reports.speed.Share;
import dev.mullion.reports.speed.Speed;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * All that one run found.
 *
 * @param profiles the stored flame graphs, by file name
 */
public record Results(
    Run run,
    @Nullable Checks checks,
    @Nullable RaceResults races,
    @Nullable PlantedResults planted,
    List<JmhResult> benchmarks,
    List<Count> counts,
    List<Share> shares,
    SortedMap<String, Path> profiles) {

  public List<Flame> flames() {
    if (profiles.isEmpty()) {
      return List.of();
    }
    Map<String, String> titles = new HashMap<>();
    benchmarks.forEach(result -> titles.put(Speed.profileFile(result.key()), result.key().label()));
    return profiles.keySet().stream()
        .map(file -> new Flame(run, file, titles.getOrDefault(file, file)))
        .toList();
  }

  /** Each set of flags that the benchmarks' JVMs had. */
  public List<String> jvmFlags() {
    return benchmarks.stream()
        .map(result -> result.setup().jvmArgs())
        .filter(flags -> !flags.isEmpty())
        .distinct()
        .map(flags -> flags.stream().map(Redaction::apply).collect(joining(" ")))
        .distinct()
        .toList();
  }
}
