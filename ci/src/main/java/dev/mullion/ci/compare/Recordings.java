package dev.mullion.ci.compare;

import dev.mullion.reports.Failure;
import dev.mullion.reports.Json;
import dev.mullion.reports.compare.Side;
import dev.mullion.reports.jmh.JmhFile;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.runs.RunFile;
import dev.mullion.reports.runs.StoredRun;
import dev.mullion.reports.speed.Count;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads the sides that were measured earlier. */
final class Recordings {
  private Recordings() {}

  static Side read(Origin.Recorded origin, Selection selection) {
    List<JmhResult> results = new ArrayList<>();
    Map<ResultKey, Double> instructions = new HashMap<>();
    switch (origin) {
      case Origin.ResultFile given -> results.addAll(JmhFile.read(given.file()));
      case Origin.Run run -> {
        for (StoredRun part : run.shards().parts()) {
          part.file(RunFile.JMH).map(JmhFile::read).ifPresent(results::addAll);
          part.file(RunFile.COUNTS)
              .map(file -> List.of(Json.read(file, Count[].class)))
              .orElse(List.of())
              .forEach(count -> instructions.put(count.key(), count.instructions()));
        }
        if (results.isEmpty()) {
          throw new Failure(
              run.name() + " has no benchmark results. Name a run that 'bench' or 'run' stored.");
        }
      }
    }
    results.removeIf(result -> !selection.includes(result.key()));
    if (results.isEmpty()) {
      throw selection.nothingIn(origin.name());
    }
    return new Side(
        origin.name(), JmhResult.pooled(results), instructions, Map.of(), Traits.of(origin));
  }
}
