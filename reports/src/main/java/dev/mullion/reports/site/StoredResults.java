package dev.mullion.reports.site;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Json;
import dev.mullion.reports.checks.Checks;
import dev.mullion.reports.jmh.JmhFile;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.races.PlantedResults;
import dev.mullion.reports.races.RaceResults;
import dev.mullion.reports.runs.Redaction;
import dev.mullion.reports.runs.RunFile;
import dev.mullion.reports.runs.RunRecord;
import dev.mullion.reports.runs.Shards;
import dev.mullion.reports.runs.StoredRun;
import dev.mullion.reports.site.view.Results;
import dev.mullion.reports.site.view.Run;
import dev.mullion.reports.speed.Count;
import dev.mullion.reports.speed.Share;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Reads the files of a run's shards, and merges them. Text is redacted as it comes in. */
final class StoredResults {
  private final List<StoredRun> parts = new ArrayList<>();
  private final List<Checks> checks = new ArrayList<>();
  private final List<RaceResults> races = new ArrayList<>();
  private final List<PlantedResults> planted = new ArrayList<>();
  private final List<JmhResult> benchmarks = new ArrayList<>();
  private final List<Count> counts = new ArrayList<>();
  private final List<Share> shares = new ArrayList<>();
  private final SortedMap<String, Path> profiles = new TreeMap<>();

  private StoredResults() {}

  /** A damaged shard is given to {@code skip}, with the reason, and then counts as missing. */
  static Optional<Results> read(Shards shards, BiConsumer<String, String> skip) {
    StoredResults whole = new StoredResults();
    for (StoredRun part : shards.parts()) {
      try {
        whole.add(part);
      } catch (Failure e) {
        String why = String.valueOf(e.getMessage()).replace(part.folder() + File.separator, "");
        skip.accept(part.id(), "it is damaged: " + why);
      }
    }
    return whole.parts.isEmpty() ? Optional.empty() : Optional.of(whole.merged());
  }

  private void add(StoredRun part) {
    // All is read before any is kept, so a damaged shard adds nothing.
    Optional<Checks> itsChecks = json(part, RunFile.CHECKS, Checks.class);
    Optional<RaceResults> itsRaces = json(part, RunFile.RACES, RaceResults.class);
    Optional<PlantedResults> itsPlanted = json(part, RunFile.PLANTED, PlantedResults.class);
    Optional<Count[]> itsCounts = json(part, RunFile.COUNTS, Count[].class);
    Optional<Share[]> itsShares = json(part, RunFile.SHARES, Share[].class);
    Optional<List<JmhResult>> itsBenchmarks = part.file(RunFile.JMH).map(JmhFile::read);
    parts.add(part);
    itsChecks.ifPresent(checks::add);
    itsRaces.ifPresent(races::add);
    itsPlanted.ifPresent(planted::add);
    itsCounts.map(List::of).ifPresent(counts::addAll);
    itsShares.map(List::of).ifPresent(shares::addAll);
    itsBenchmarks.map(StoredResults::redacted).ifPresent(benchmarks::addAll);
    part.profiles().forEach(file -> profiles.put(String.valueOf(file.getFileName()), file));
  }

  private Results merged() {
    Shards shards = new Shards(parts);
    RunRecord first = parts.getFirst().record();
    return new Results(
        new Run(
            parts.getFirst().id(),
            first.time(),
            first.machine().series(),
            first,
            shards.count(),
            shards.missing()),
        checks.stream().reduce((a, b) -> b.failed() > a.failed() ? b : a).orElse(null),
        races.isEmpty() ? null : RaceResults.merge(races),
        planted.isEmpty() ? null : PlantedResults.merge(planted),
        JmhResult.pooled(benchmarks),
        counts,
        shares,
        profiles);
  }

  private static <T> Optional<T> json(StoredRun run, RunFile name, Class<T> type) {
    return run.file(name)
        .map(
            file -> {
              try {
                JsonNode tree = Redaction.apply(Json.read(file, JsonNode.class));
                T value = Json.mapper().treeToValue(tree, type);
                if (value == null) {
                  throw new Failure(file + " holds only null");
                }
                return value;
              } catch (JsonProcessingException e) {
                throw new Failure(file + Json.problem(e), e);
              }
            });
  }

  /** Parameters may hold paths. JVM flags are redacted where they are shown. */
  static List<JmhResult> redacted(List<JmhResult> results) {
    Map<ResultKey, Integer> seen = new HashMap<>();
    List<JmhResult> redacted = new ArrayList<>();
    for (JmhResult result : results) {
      ResultKey key = result.key();
      Map<String, String> params = new TreeMap<>(key.params());
      params.replaceAll((_, value) -> Redaction.apply(value));
      // Results that differed only in what was removed must stay apart.
      int copy = seen.merge(with(params, key), 1, Integer::sum);
      if (copy > 1) {
        params.put("#", String.valueOf(copy));
      }
      redacted.add(
          new JmhResult(with(params, key), result.setup(), result.primary(), result.secondary()));
    }
    return redacted;
  }

  private static ResultKey with(Map<String, String> params, ResultKey key) {
    return new ResultKey(key.benchmark(), key.mode(), key.threads(), params);
  }
}
