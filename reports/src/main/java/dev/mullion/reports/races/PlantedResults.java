package dev.mullion.reports.races;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;

/**
 * The content of a stored run's {@code planted.json}.
 *
 * @param bugs the selected bugs
 */
public record PlantedResults(List<PlantedResult> bugs) {

  /** Copies the list. */
  public PlantedResults {
    bugs = List.copyOf(bugs);
  }

  /** Joins shards. A bug that is in several of them keeps its worst verdict. */
  public static PlantedResults merge(List<PlantedResults> shards) {
    BinaryOperator<PlantedResult> worse =
        BinaryOperator.minBy(Comparator.comparing(PlantedResult::verdict));
    Map<String, PlantedResult> byName = new TreeMap<>();
    for (PlantedResults shard : shards) {
      shard.bugs.forEach(bug -> byName.merge(bug.name(), bug, worse));
    }
    return new PlantedResults(List.copyOf(byName.values()));
  }

  /** The bugs that got this verdict. */
  public List<PlantedResult> with(PlantedResult.Verdict verdict) {
    return bugs.stream().filter(bug -> bug.verdict() == verdict).toList();
  }

  /** How many bugs count: all but those that this CPU hides. */
  public int counted() {
    return bugs.size() - with(PlantedResult.Verdict.HIDDEN).size();
  }

  /** Whether some bug counts, and all that count were caught. */
  public boolean passed() {
    return counted() > 0 && with(PlantedResult.Verdict.SURVIVED).isEmpty();
  }
}
