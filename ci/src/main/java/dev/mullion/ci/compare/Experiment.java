package dev.mullion.ci.compare;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.mullion.ci.bench.Callgrind;
import dev.mullion.ci.bench.Effort;
import dev.mullion.ci.bench.JmhArguments;
import dev.mullion.ci.bench.Profile;
import dev.mullion.ci.bench.Profiler;
import dev.mullion.ci.cli.Progress;
import dev.mullion.reports.Text;
import dev.mullion.reports.Units;
import dev.mullion.reports.compare.Turn;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Times, counts and profiles one or two subjects, after saying how long that will take. */
final class Experiment {
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  /** One launch of JMH on one side. */
  private record Fork(Subject subject, List<ResultKey> keys, Effort effort) {}

  /** The base comes first. */
  private final List<Subject> subjects;

  /** The results that both sides have. */
  private final Set<ResultKey> shared;

  private final JmhArguments user;
  private final List<Fork> forks;

  Experiment(
      List<Subject> subjects, Set<ResultKey> shared, Preset preset, int pairs, JmhArguments user) {
    this.subjects = subjects;
    this.shared = shared;
    this.user = user;
    List<List<ResultKey>> launches = launches();
    forks =
        Turn.interleaved(launches.size(), pairs).stream()
            .filter(turn -> subjects.size() == 2 || turn.head())
            .flatMap(turn -> fork(turn, launches.get(turn.benchmark()), preset))
            .toList();
  }

  /** JMH cannot be given one value that holds a comma, so such values have to run together. */
  private List<List<ResultKey>> launches() {
    Map<ResultKey, List<ResultKey>> launches =
        subjects.stream()
            .flatMap(subject -> subject.keys().stream())
            .distinct()
            .collect(groupingBy(Experiment::withoutCommas, LinkedHashMap::new, toList()));
    return List.copyOf(launches.values());
  }

  private static ResultKey withoutCommas(ResultKey key) {
    Map<String, String> params = new HashMap<>(key.params());
    params.replaceAll((_, value) -> value.contains(",") ? "," : value);
    return new ResultKey(key.benchmark(), key.mode(), key.threads(), params);
  }

  private Stream<Fork> fork(Turn turn, List<ResultKey> keys, Preset preset) {
    Subject subject = turn.head() ? subjects.getLast() : subjects.getFirst();
    boolean compared = keys.stream().anyMatch(shared::contains);
    // A result that is only added or removed runs once, to show that it works.
    if (keys.stream().noneMatch(subject.keys()::contains) || (!compared && turn.pair() > 0)) {
      return Stream.empty();
    }
    // Both sides take the head's iterations, in case their annotations differ.
    Effort annotated =
        (compared ? subjects.getLast() : subject).jar().find(keys.getFirst()).effort();
    return Stream.of(new Fork(subject, keys, preset.effort(annotated, shared.size())));
  }

  /** Returns the differential flame graphs. All else is left in the subjects. */
  Map<ResultKey, String> run(List<ResultKey> counted, boolean profile, Path scratch) {
    Duration timing = forks.stream().map(this::estimate).reduce(Duration.ZERO, Duration::plus);
    Duration counting =
        Callgrind.TIME_EACH.multipliedBy(Math.ceilDiv(counted.size() * subjects.size(), CORES));
    Duration profiling = Profiler.TIME_EACH.multipliedBy(profile ? 2L * shared.size() : 0);
    if (!counted.isEmpty() || profile) {
      System.err.println(
          "The whole comparison: about " + Units.duration(timing.plus(counting).plus(profiling)));
    }
    time(timing, scratch);
    if (!counted.isEmpty()) {
      count(counted, counting);
    }
    return profile ? profile(profiling) : Map.of();
  }

  private Duration estimate(Fork fork) {
    boolean singleShot = fork.keys().getFirst().mode().equals("ss");
    return Preset.LAUNCH
        .plus(singleShot ? Duration.ZERO : user.over(fork.effort()).iterating())
        .multipliedBy(fork.keys().size());
  }

  private void time(Duration estimate, Path scratch) {
    String task =
        "Timing %s in %d forks".formatted(Units.counted(shared.size(), "result"), forks.size());
    try (var progress = Progress.start(task, forks.size(), estimate)) {
      for (Fork fork : forks) {
        if (fork.keys().stream().noneMatch(this::crashed)) {
          fork.subject().fork(fork.keys(), user.completed(fork.effort(), List.of("gc")), scratch);
          if (fork.keys().stream().anyMatch(this::crashed)) {
            progress.println(
                Text.oneLine(fork.keys().getFirst().label()) + " crashed, and is not run again.");
          }
        }
        progress.step(fork.keys().getFirst().shortName());
      }
    }
  }

  private void count(List<ResultKey> keys, Duration estimate) {
    record Task(Subject subject, JmhResult timed) {}
    List<Task> tasks =
        keys.stream()
            .filter(key -> !crashed(key))
            .flatMap(this::slowerResult)
            .flatMap(timed -> subjects.stream().map(subject -> new Task(subject, timed)))
            .toList();
    try (var progress = Progress.start("Counting instructions", tasks.size(), estimate)) {
      // A busy machine does not change a count.
      tasks.stream()
          .gather(
              Gatherers.mapConcurrent(
                  CORES,
                  task -> {
                    task.subject().count(task.timed(), user.forkFlags());
                    return task.timed().key().shortName();
                  }))
          .forEach(progress::step);
    }
  }

  /** Both sides count batches of one size, and this keeps it small enough for either. */
  private Stream<JmhResult> slowerResult(ResultKey key) {
    return subjects.stream()
        .flatMap(subject -> subject.result(key).stream())
        .max(Comparator.comparingDouble(result -> result.nanosPerOp().geometricMean()))
        .stream();
  }

  private Map<ResultKey, String> profile(Duration estimate) {
    Map<ResultKey, String> graphs = new HashMap<>();
    try (var progress = Progress.start("Profiling", shared.size(), estimate)) {
      for (ResultKey key : shared) {
        List<Profile> profiles =
            subjects.stream()
                .filter(_ -> !crashed(key))
                .flatMap(subject -> subject.profile(key, user.forkFlags()).stream())
                .toList();
        if (profiles.size() == 2) {
          graphs.put(key, profiles.getLast().flameGraphAgainst(profiles.getFirst()));
        }
        progress.step(key.shortName());
      }
    }
    return graphs;
  }

  private boolean crashed(ResultKey key) {
    return subjects.stream().anyMatch(subject -> subject.crashed(key));
  }
}
