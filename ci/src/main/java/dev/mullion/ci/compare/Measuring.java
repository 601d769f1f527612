package dev.mullion.ci.compare;

import static java.util.stream.Collectors.toSet;

import dev.mullion.ci.bench.BenchmarkJar;
import dev.mullion.ci.bench.Callgrind;
import dev.mullion.ci.bench.Profiler;
import dev.mullion.ci.process.TempFolder;
import dev.mullion.reports.Failure;
import dev.mullion.reports.compare.Side;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Gatherers;

/**
 * Turns two origins into two measured sides. All that can be refused is refused before a fork runs.
 */
record Measuring(Selection selection, Preset preset, int pairs, boolean count, boolean profile) {
  /**
   * What came of it.
   *
   * @param paired whether both sides ran here, interleaved
   */
  record Measured(Side base, Side head, boolean paired, Map<ResultKey, String> flameGraphs) {}

  Measured measure(Origins.Pair origins) {
    List<Side> recorded =
        origins.only(Origin.Recorded.class).stream()
            .gather(Gatherers.mapConcurrent(2, origin -> Recordings.read(origin, selection)))
            .toList();
    for (Side side : recorded) {
      if (profile) {
        throw new Failure(
            "--profile has to run both sides, and "
                + side.name()
                + " is recorded. Give a revision or a jar.");
      }
      if (count && side.instructions().isEmpty()) {
        throw new Failure(
            side.name()
                + " has no instruction counts. Give --count a revision, a jar, or a run of 'bench"
                + " --count'.");
      }
    }
    if (recorded.size() == 2) {
      return new Measured(recorded.getFirst(), recorded.getLast(), false, Map.of());
    }
    if (count) {
      Callgrind.require();
    }
    if (profile) {
      Profiler.require();
    }
    try (var folder = TempFolder.create("compare")) {
      return run(origins, recorded, folder);
    }
  }

  private Measured run(Origins.Pair origins, List<Side> recorded, TempFolder folder) {
    List<ResultKey> earlier =
        recorded.stream().flatMap(side -> side.results().stream()).map(JmhResult::key).toList();
    List<Origin.Live> live = origins.only(Origin.Live.class);
    List<Subject> subjects = new ArrayList<>();
    for (Origin.Live origin : live) {
      // Paths of one length, since even that can move a JVM's memory about.
      var jar = BenchmarkJar.open(Builds.jar(origin, folder.resolve(subjects.size() + ".jar")));
      subjects.add(new Subject(origin.name(), jar, selection.keys(jar, earlier)));
      if (subjects.getLast().keys().isEmpty()) {
        throw selection.nothingIn(origin.name());
      }
    }
    selection.checkParams(subjects.stream().map(Subject::jar).toList());
    Set<ResultKey> shared = new LinkedHashSet<>(subjects.getFirst().keys());
    shared.retainAll(recorded.isEmpty() ? subjects.getLast().keys() : Set.copyOf(earlier));
    if (shared.isEmpty()) {
      throw origins.nothingInCommon();
    }
    // Taken now, as the work tree may be edited while the forks run.
    List<Map<String, String>> traits = new ArrayList<>();
    for (int i = 0; i < live.size(); i++) {
      traits.add(traits(live.get(i), subjects.get(i).jar(), shared));
    }
    Map<ResultKey, String> flameGraphs =
        new Experiment(subjects, shared, preset, pairs, selection.forEachFork())
            .run(counted(shared, recorded), profile, folder.resolve("fork.json"));
    return new Measured(
        origins.base() instanceof Origin.Live
            ? subjects.getFirst().side(traits.getFirst())
            : recorded.getFirst(),
        origins.head() instanceof Origin.Live
            ? subjects.getLast().side(traits.getLast())
            : recorded.getFirst(),
        recorded.isEmpty(),
        flameGraphs);
  }

  private List<ResultKey> counted(Set<ResultKey> shared, List<Side> recorded) {
    List<ResultKey> keys =
        shared.stream()
            .filter(key -> count && Callgrind.canCount(key))
            .filter(key -> recorded.stream().allMatch(side -> side.instructions().containsKey(key)))
            .toList();
    if (count && keys.isEmpty()) {
      throw new Failure(
          "--count needs a benchmark that runs on one thread, and that both sides can count. Select"
              + " one.");
    }
    return keys;
  }

  private static Map<String, String> traits(
      Origin origin, BenchmarkJar jar, Set<ResultKey> shared) {
    Map<String, String> traits = new HashMap<>(Traits.of(origin));
    if (origin instanceof Origin.JmhJar) {
      Set<String> classes =
          shared.stream()
              .map(key -> key.benchmark().replaceFirst("\\.[^.]*$", ""))
              .collect(toSet());
      traits.put("benchmarks' bytecode", Traits.bytecode(jar, classes));
    }
    return traits;
  }
}
