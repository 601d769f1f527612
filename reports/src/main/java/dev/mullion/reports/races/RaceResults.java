package dev.mullion.reports.races;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The content of a stored run's {@code races.json}.
 *
 * @param cpus how many CPUs the races were given
 * @param races the selected races, skipped ones included
 * @param notSelected the names of the suite's other races
 */
public record RaceResults(int cpus, List<Race> races, List<String> notSelected) {

  /** Copies the lists. */
  public RaceResults {
    races = List.copyOf(races);
    notSelected = List.copyOf(notSelected);
  }

  /** Joins shards. The counts of a race that is in several of them add up. */
  public static RaceResults merge(List<RaceResults> shards) {
    Map<String, Race> byName = new TreeMap<>();
    for (RaceResults shard : shards) {
      shard.races.forEach(race -> byName.merge(race.name(), race, Race::plus));
    }
    return new RaceResults(
        shards.stream().mapToInt(RaceResults::cpus).max().orElse(0),
        List.copyOf(byName.values()),
        shards.stream()
            .flatMap(shard -> shard.notSelected.stream())
            .filter(name -> !byName.containsKey(name))
            .distinct()
            .sorted()
            .toList());
  }

  /** The races that got this verdict. */
  public List<Race> with(Race.Verdict verdict) {
    return races.stream().filter(race -> race.verdict() == verdict).toList();
  }

  /** All the races, worst verdict first, then by name. */
  public List<Race> worstFirst() {
    return races.stream()
        .sorted(Comparator.comparing(Race::verdict).thenComparing(Race::name))
        .toList();
  }

  /** How many trials all the races ran. */
  public long trials() {
    return races.stream().mapToLong(Race::trials).sum();
  }

  /** Whether some race passed, and none showed a forbidden outcome, crashed or hung. */
  public boolean passed() {
    return !with(Race.Verdict.PASSED).isEmpty()
        && with(Race.Verdict.FORBIDDEN).isEmpty()
        && with(Race.Verdict.BROKEN).isEmpty();
  }
}
