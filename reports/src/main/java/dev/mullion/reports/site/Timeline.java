package dev.mullion.reports.site;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.mullion.reports.checks.Checks;
import dev.mullion.reports.compare.Comparison;
import dev.mullion.reports.races.PlantedResults;
import dev.mullion.reports.races.RaceResults;
import dev.mullion.reports.site.Digest.Kind;
import dev.mullion.reports.site.view.Changes;
import dev.mullion.reports.site.view.Flame;
import dev.mullion.reports.site.view.Found;
import dev.mullion.reports.site.view.Latest;
import dev.mullion.reports.site.view.Results;
import dev.mullion.reports.site.view.Run;
import dev.mullion.reports.site.view.Sheet;
import dev.mullion.reports.site.view.Tone;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides which runs speak for the present. */
record Timeline(List<Digest> newestFirst) {
  /** A benchmark that none of this many runs measured counts as retired. */
  private static final int LOOK_BACK = 30;

  Latest latest() {
    List<Found<RaceResults>> races = byMachine(Kind.RACES, Results::races, RaceResults::merge);
    List<Found<PlantedResults>> planted =
        byMachine(Kind.PLANTED, Results::planted, PlantedResults::merge);
    return new Latest(
        newestFirst.getFirst().run(),
        newest(Kind.TESTS, checks -> checks),
        newest(Kind.COVERAGE, Checks::coverage),
        newest(Kind.MUTANTS, Checks::mutants),
        races.stream().filter(ofNewestCode(races)).toList(),
        races.stream().filter(ofNewestCode(races).negate()).toList(),
        races.stream().flatMap(last -> failuresNotRetried(last).stream()).toList(),
        planted.stream().filter(ofNewestCode(planted)).toList(),
        sheets(),
        flames());
  }

  /** Empty unless the machine of the newest timings has timed some of them on other code. */
  Optional<Changes> changes() {
    List<Digest> timed = with(Kind.BENCHMARKS).toList();
    if (timed.isEmpty()) {
      return Optional.empty();
    }
    Results head = timed.getFirst().results().get();
    return timed.stream()
        // Plain files name no machine, and the user chose to set them together.
        .filter(
            base ->
                head.run().record() == null || base.run().machine().equals(head.run().machine()))
        .filter(base -> !base.run().sameCodeAs(head.run()))
        .limit(LOOK_BACK)
        .map(
            base ->
                new Changes(
                    base.run(),
                    head.run(),
                    Comparison.of(base.results().get().benchmarks(), head.benchmarks())))
        .filter(changes -> changes.comparison().overlaps())
        .findFirst();
  }

  private <T> @Nullable Found<T> newest(Kind kind, Function<Checks, @Nullable T> part) {
    Digest digest = with(kind).findFirst().orElse(null);
    if (digest == null) {
      return null;
    }
    Checks checks = requireNonNull(digest.results().get().checks());
    return Found.in(digest.run(), requireNonNull(part.apply(checks)));
  }

  /**
   * For each machine, all its runs of the last code that it ran, merged. A race may fail once in
   * many runs, so a later pass must not hide a failure of the same code.
   */
  private <T> List<Found<T>> byMachine(
      Kind kind, Function<Results, @Nullable T> part, Function<List<T>, T> merge) {
    List<Found<T>> found = new ArrayList<>();
    for (List<Digest> ofMachine :
        with(kind)
            .collect(groupingBy(digest -> digest.run().machine(), LinkedHashMap::new, toList()))
            .values()) {
      Run last = ofMachine.getFirst().run();
      List<Digest> runs = ofMachine.stream().filter(it -> it.run().sameCodeAs(last)).toList();
      List<T> parts =
          runs.parallelStream()
              .<T>map(it -> requireNonNull(part.apply(it.results().get())))
              .toList();
      found.add(new Found<>(runs.stream().map(Digest::run).toList(), merge.apply(parts)));
    }
    return found;
  }

  /**
   * A machine's runs of earlier code in which a race failed that it has not passed on other code
   * since. Otherwise a run of a few races would hide what a run of them all had found.
   */
  private List<Found<RaceResults>> failuresNotRetried(Found<RaceResults> last) {
    // A race that has left the suite can never pass again.
    Set<String> open = new HashSet<>(last.value().notSelected());
    last.value().races().forEach(race -> open.add(race.name()));
    Map<String, Run> lastPass = new HashMap<>();
    List<Found<RaceResults>> found = new ArrayList<>();
    for (Digest digest :
        with(Kind.RACES).filter(it -> it.run().machine().equals(last.run().machine())).toList()) {
      Run run = digest.run();
      Set<String> failed = new HashSet<>();
      digest
          .races()
          .forEach(
              (race, tone) -> {
                if (tone == Tone.GOOD) {
                  lastPass.putIfAbsent(race, run);
                } else if (tone == Tone.BAD && lastPass.getOrDefault(race, run).sameCodeAs(run)) {
                  failed.add(race);
                }
              });
      if (open.removeAll(failed) && !run.sameCodeAs(last.run())) {
        found.add(Found.in(run, requireNonNull(digest.results().get().races())));
      }
    }
    return last.run().isRecentAt(newestFirst.getFirst().run()) ? found : List.of();
  }

  private static <T> Predicate<Found<T>> ofNewestCode(List<Found<T>> newestFirst) {
    return found -> found.run().sameCodeAs(newestFirst.getFirst().run());
  }

  private List<Found<Sheet>> sheets() {
    Set<List<?>> seen = new HashSet<>();
    return recent(Kind.BENCHMARKS)
        .map(results -> Found.in(results.run(), new Layout(results).sheet().beyond(seen)))
        .filter(sheet -> !sheet.value().topics().isEmpty())
        .toList();
  }

  private List<Flame> flames() {
    Set<String> seen = new HashSet<>();
    return recent(Kind.PROFILES)
        .flatMap(results -> results.flames().stream())
        .filter(flame -> seen.add(flame.file()))
        .toList();
  }

  private Stream<Results> recent(Kind kind) {
    return with(kind).limit(LOOK_BACK).map(digest -> digest.results().get());
  }

  private Stream<Digest> with(Kind kind) {
    return newestFirst.stream().filter(digest -> digest.kinds().contains(kind));
  }
}
