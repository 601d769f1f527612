package dev.mullion.reports.site.view;

import static java.util.Comparator.comparing;

import dev.mullion.reports.checks.Checks;
import dev.mullion.reports.checks.Coverage;
import dev.mullion.reports.checks.Mutants;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.races.PlantedResults;
import dev.mullion.reports.races.RaceResults;
import dev.mullion.reports.speed.Target;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The newest result of each kind. They may come from different runs, and each says from which.
 *
 * @param races those of the newest code that was raced, one entry a machine
 * @param racesElsewhere the last races of each machine that has not raced that code
 * @param notRetried earlier runs in which a race failed that their machine has not passed since
 * @param sheets the newest benchmarks, then what earlier runs measured beyond them
 */
public record Latest(
    Run run,
    @Nullable Found<Checks> tests,
    @Nullable Found<Coverage> coverage,
    @Nullable Found<Mutants> mutants,
    List<Found<RaceResults>> races,
    List<Found<RaceResults>> racesElsewhere,
    List<Found<RaceResults>> notRetried,
    List<Found<PlantedResults>> planted,
    List<Found<Sheet>> sheets,
    List<Flame> flames) {

  /** The overview's answer to "is it correct?". */
  public Status correctness() {
    if (races.stream().anyMatch(found -> Status.of(found.value()).tone() == Tone.BAD)) {
      return new Status(Tone.BAD, "A race failed");
    }
    if (tests != null && tests.value().failed() > 0) {
      return new Status(Tone.BAD, "A test failed");
    }
    if (planted.stream().anyMatch(found -> Status.of(found.value()).tone() == Tone.BAD)) {
      return new Status(Tone.BAD, "A planted bug survived");
    }
    if (!failuresElsewhere().isEmpty()) {
      return new Status(Tone.WARN, "Failed on another machine");
    }
    if (!notRetried.isEmpty()) {
      return new Status(Tone.WARN, "A failed race has not passed since");
    }
    if (races.stream().anyMatch(found -> found.runs().stream().noneMatch(Run::isWhole))) {
      return new Status(Tone.WARN, "Shards are missing");
    }
    if (races.stream().anyMatch(found -> found.value().passed())) {
      return races.getFirst().run().sameCodeAs(run)
          ? new Status(Tone.GOOD, "No fault found")
          : new Status(Tone.NEUTRAL, "No fault in an earlier run");
    }
    return tests == null && races.isEmpty() && planted.isEmpty()
        ? new Status(Tone.NEUTRAL, "Not tested")
        : new Status(Tone.WARN, "No race exercised");
  }

  /** The failures that stand although they are not of the newest code. */
  public List<Found<RaceResults>> earlierFailures() {
    return Stream.concat(failuresElsewhere().stream(), notRetried.stream()).toList();
  }

  /** Machines whose last races failed, unless they have been silent for two weeks. */
  private List<Found<RaceResults>> failuresElsewhere() {
    return racesElsewhere.stream()
        .filter(found -> Status.of(found.value()).tone() == Tone.BAD)
        .filter(found -> found.run().isRecentAt(run))
        .toList();
  }

  /** The overview's answer to "is it fast?". */
  public Status speed() {
    List<Target> targets = judged().flatMap(chart -> chart.targets().stream()).toList();
    if (targets.isEmpty()) {
      return new Status(Tone.NEUTRAL, sheets.isEmpty() ? "Not measured" : "No target measured");
    }
    return Status.of(targets);
  }

  /** A few of the charts behind {@link #speed}, misses first. */
  public List<Chart> chartsToNote() {
    return judged().sorted(comparing(chart -> Tone.of(chart.worstTarget()))).limit(3).toList();
  }

  /** The charts with a target, of the newest code that was timed. */
  private Stream<Chart> judged() {
    Set<String> titles = new HashSet<>();
    return sheets.stream()
        .filter(sheet -> sheet.run().sameCodeAs(sheets.getFirst().run()))
        .flatMap(sheet -> sheet.value().charts().stream())
        .filter(chart -> !chart.targets().isEmpty() && titles.add(chart.title()));
  }

  /** The benchmark whose history is shown first. */
  public Optional<ResultKey> firstBenchmark() {
    return sheets.stream()
        .flatMap(sheet -> sheet.value().glance().stream())
        .map(chart -> chart.bars().getFirst().key())
        .findFirst();
  }

  /** The newest sheet that has headline charts. */
  public Optional<Found<Sheet>> headline() {
    return sheets.stream().filter(sheet -> !sheet.value().headline().isEmpty()).findFirst();
  }
}
