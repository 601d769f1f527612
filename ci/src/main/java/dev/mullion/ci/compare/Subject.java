package dev.mullion.ci.compare;

import dev.mullion.ci.bench.BenchmarkJar;
import dev.mullion.ci.bench.Callgrind;
import dev.mullion.ci.bench.Jmh;
import dev.mullion.ci.bench.Profile;
import dev.mullion.ci.bench.Profiler;
import dev.mullion.ci.process.Shutdown;
import dev.mullion.reports.Failure;
import dev.mullion.reports.compare.Side;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * A side that is run here, and what has been measured of it so far. A benchmark that fails is noted
 * as crashed, so that it does not cost the others their results.
 */
final class Subject {
  private final String name;
  private final BenchmarkJar jar;
  private final Set<ResultKey> keys;
  private final Map<ResultKey, JmhResult> results = new ConcurrentHashMap<>();
  private final Map<ResultKey, Double> instructions = new ConcurrentHashMap<>();
  private final Map<ResultKey, String> crashes = new ConcurrentHashMap<>();

  Subject(String name, BenchmarkJar jar, List<ResultKey> keys) {
    this.name = name;
    this.jar = jar;
    this.keys = new LinkedHashSet<>(keys);
  }

  BenchmarkJar jar() {
    return jar;
  }

  Set<ResultKey> keys() {
    return keys;
  }

  boolean crashed(ResultKey key) {
    return crashes.containsKey(key);
  }

  Optional<JmhResult> result(ResultKey key) {
    return crashed(key) ? Optional.empty() : Optional.ofNullable(results.get(key));
  }

  /** Runs one more fork of each of these results, which one launch of JMH yields together. */
  void fork(List<ResultKey> together, List<String> arguments, Path scratch) {
    Supplier<List<JmhResult>> launch =
        () -> new Jmh(jar).only(together.getFirst()).args(arguments).run(scratch);
    for (JmhResult fork : attempt(together, launch).orElse(List.of())) {
      together.stream()
          .filter(key -> keys.contains(key) && key.params().equals(fork.key().params()))
          .forEach(
              key ->
                  results.merge(
                      key,
                      fork,
                      (earlier, _) -> JmhResult.pooled(List.of(earlier, fork)).getFirst()));
    }
    together.stream()
        .filter(key -> keys.contains(key) && !results.containsKey(key))
        .forEach(key -> crashes.putIfAbsent(key, "JMH gave no result for it"));
  }

  /** Counts in batches that suit the given time. */
  void count(JmhResult timed, List<String> forkFlags) {
    attempt(List.of(timed.key()), () -> Callgrind.count(jar, List.of(timed), forkFlags, _ -> {}))
        .ifPresent(
            counted -> instructions.put(timed.key(), counted.getFirst().count().instructions()));
  }

  Optional<Profile> profile(ResultKey key, List<String> forkFlags) {
    return attempt(List.of(key), () -> Profiler.record(jar, key, forkFlags));
  }

  Side side(Map<String, String> traits) {
    return new Side(
        name,
        keys.stream().flatMap(key -> Optional.ofNullable(results.get(key)).stream()).toList(),
        instructions,
        crashes,
        traits);
  }

  private <T> Optional<T> attempt(List<ResultKey> measured, Supplier<T> measurement) {
    try {
      return Optional.of(measurement.get());
    } catch (Failure e) {
      if (Shutdown.begun()) {
        throw e;
      }
      measured.stream()
          .filter(keys::contains)
          .forEach(key -> crashes.put(key, String.valueOf(e.getMessage())));
      return Optional.empty();
    }
  }
}
