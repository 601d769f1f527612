package dev.mullion.reports.site.view;

import dev.mullion.reports.compare.Change;
import dev.mullion.reports.compare.Comparison;
import dev.mullion.reports.compare.Difference;
import dev.mullion.reports.compare.Verdict;
import java.util.List;

/** The newest timings, judged against the last ones of other code on the same machine. */
public record Changes(Run base, Run head, Comparison comparison) {
  private static final int MOST_SHOWN = 25;

  public Status status() {
    long slower = comparison.count(Verdict.SLOWER);
    long faster = comparison.count(Verdict.FASTER);
    if (slower > 0) {
      return new Status(
          Tone.BAD, slower + " slower" + (faster > 0 ? ", " + faster + " faster" : ""));
    }
    if (faster > 0) {
      return new Status(Tone.GOOD, faster + " faster");
    }
    boolean tested = comparison.count(Verdict.SAME) + comparison.count(Verdict.INCONCLUSIVE) > 0;
    return new Status(Tone.NEUTRAL, tested ? "No proven change" : "Too few forks to tell");
  }

  /** The worst of the results that got slower or faster. */
  public List<Change> proven() {
    return comparison.changes().stream()
        .filter(it -> it.worstVerdict() == Verdict.SLOWER || it.worstVerdict() == Verdict.FASTER)
        .limit(MOST_SHOWN)
        .toList();
  }

  public String sideBySide() {
    return Page.SIDE_BY_SIDE.file() + "#a=" + base.slug() + "&b=" + head.slug();
  }

  /** The cost that gave a change its verdict. */
  public static Difference cause(Change change) {
    return change.differences().stream()
        .filter(difference -> difference.verdict() == change.worstVerdict())
        .findFirst()
        .orElseThrow();
  }
}
