package dev.mullion.reports.compare;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.mullion.reports.Text;
import dev.mullion.reports.Units;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.runs.Redaction;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Two sides' results, matched and judged.
 *
 * @param base the base's name
 * @param head the head's name
 * @param rules how they were judged
 * @param changes every result of either side, worst first
 * @param caveats what else differs between the sides
 */
public record Comparison(
    String base, String head, Rules rules, List<Change> changes, List<Note> caveats) {
  /** Compares results that were recorded apart, at the default margin. */
  public static Comparison of(List<JmhResult> base, List<JmhResult> head) {
    return of(Side.of("base", base), Side.of("head", head), Rules.DEFAULT);
  }

  public static Comparison of(Side base, Side head, Rules rules) {
    List<Match> matches = Match.all(base, head);
    List<Map<ResultKey, Difference>> judged =
        Arrays.stream(Measure.values()).map(measure -> judge(matches, measure, rules)).toList();
    var labels = new Labels(matches.stream().map(Match::key).toList());
    List<Change> changes = new ArrayList<>();
    for (Match match : matches) {
      List<Difference> differences = new ArrayList<>();
      if (match.samples(Measure.TIME).isEmpty()) {
        differences.add(match.unjudged());
      }
      for (Map<ResultKey, Difference> measure : judged) {
        Difference difference = measure.get(match.key());
        if (difference != null) {
          differences.add(difference);
        }
      }
      changes.add(
          new Change(
              match.key(),
              labels.of(match.key()),
              List.copyOf(differences),
              shown(match.problem())));
    }
    changes.sort(Change.WORST_FIRST);
    return new Comparison(
        shown(base.name()),
        shown(head.name()),
        rules,
        List.copyOf(changes),
        Caveats.between(base, head, matches));
  }

  private static Map<ResultKey, Difference> judge(
      List<Match> matches, Measure measure, Rules rules) {
    Map<ResultKey, Judge.Samples> suite = new HashMap<>();
    matches.forEach(
        match -> match.samples(measure).ifPresent(samples -> suite.put(match.key(), samples)));
    return new Judge(measure, rules).judge(suite);
  }

  private static String shown(String text) {
    return Text.oneLine(Redaction.apply(text));
  }

  /** How many results have this as their {@link Change#worstVerdict()}. */
  public long count(Verdict verdict) {
    return changes.stream().filter(change -> change.worstVerdict() == verdict).count();
  }

  /** Whether any result is on both sides. */
  public boolean overlaps() {
    return count(Verdict.ADDED) + count(Verdict.REMOVED) < changes.size();
  }

  /** As in {@code 1 slower, 2 inconclusive, 27 same}. */
  public String summary() {
    return changes.stream()
        .collect(groupingBy(Change::worstVerdict, TreeMap::new, counting()))
        .entrySet()
        .stream()
        .map(count -> Units.count(count.getValue().doubleValue()) + " " + count.getKey().label())
        .collect(joining(", "));
  }

  /** How to read the verdicts, in a sentence or two. */
  public String method() {
    String margin = "The margin is " + Units.percent(rules.margin()) + ".";
    if (rules.paired()) {
      int pairs = changes.stream().mapToInt(change -> change.time().head().size()).max().orElse(0);
      return "Paired t-test on %d interleaved %s of forks. %s"
          .formatted(pairs, pairs == 1 ? "pair" : "pairs", margin);
    }
    return "Welch's test on fork means. "
        + margin
        + " Drift between the two runs is not in the intervals.";
  }

  /** What the least plain of the verdicts that were given mean. */
  public List<String> legend() {
    List<String> legend = new ArrayList<>();
    if (gave(Verdict.INCONCLUSIVE)) {
      legend.add("Inconclusive: too noisy to tell; about that many forks a side would settle it.");
    }
    if (gave(Verdict.UNREPLICATED)) {
      legend.add(
          "Unreplicated: one fork on a side, or CSV, gives a ratio and no claim; use JSON and -f 5"
              + " or more.");
    }
    return legend;
  }

  private boolean gave(Verdict verdict) {
    return changes.stream()
        .flatMap(change -> change.rows().stream())
        .anyMatch(row -> row.verdict() == verdict);
  }
}
