package dev.mullion.reports.compare;

import dev.mullion.reports.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/**
 * Whether a change may be merged, and what that answer does not cover.
 *
 * @param outcome the answer
 * @param reason why, in one line
 * @param blindSpots what the comparison could not have seen
 */
public record Gate(Outcome outcome, Note reason, List<Note> blindSpots) {
  /** A proven regression comes before ignorance of other results. */
  public enum Outcome {
    PASSED,
    FAILED,
    UNDECIDED;

    public String label() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Gate of(Comparison comparison) {
    List<Change> slower = comparison.changes().stream().filter(Change::regressed).toList();
    List<Change> unknown = comparison.changes().stream().filter(Gate::isUnknown).toList();
    List<Note> blindSpots = blindSpots(comparison);
    if (!slower.isEmpty()) {
      if (!unknown.isEmpty()) {
        blindSpots.add(ignorance(unknown));
      }
      String words =
          slower.size() == 1 ? "1 result is slower" : results(slower.size()) + " are slower, first";
      return new Gate(Outcome.FAILED, new Note(words, slower.getFirst().label()), blindSpots);
    }
    return unknown.isEmpty()
        ? new Gate(Outcome.PASSED, new Note("nothing was shown to be slower"), blindSpots)
        : new Gate(Outcome.UNDECIDED, ignorance(unknown), blindSpots);
  }

  /** As in {@code Gate passed: nothing was shown to be slower.} */
  public Note headline() {
    return new Note("Gate " + outcome.label() + ": " + reason.words(), reason.detail());
  }

  private static boolean isUnknown(Change change) {
    Verdict verdict = change.time().verdict();
    return verdict == Verdict.UNREPLICATED || verdict == Verdict.INCOMPARABLE;
  }

  private static Note ignorance(List<Change> unknown) {
    Change first = unknown.getFirst();
    String count = results(unknown.size()) + " could not be judged";
    return first.problem().isEmpty()
        ? new Note(count + "; give JSON with two or more forks a side. Unreplicated", first.label())
        : new Note(
            count + "; repair it, or leave it out with --filter. Incomparable",
            first.label() + ": " + first.problem());
  }

  private static List<Note> blindSpots(Comparison comparison) {
    List<Note> notes = new ArrayList<>();
    List<Change> tested =
        comparison.changes().stream()
            .filter(change -> !Double.isNaN(change.time().detectable()))
            .sorted(Comparator.comparingDouble(change -> change.time().detectable()))
            .toList();
    String smallest = "The smallest slowdown that it could have seen, 4 times in 5, is ";
    if (tested.size() == 1) {
      notes.add(new Note(smallest + detectable(tested.getFirst())));
    } else if (!tested.isEmpty()) {
      notes.add(
          new Note(
              smallest
                  + "%s at best, %s in the median result, and %s in the noisiest"
                      .formatted(
                          detectable(tested.getFirst()),
                          detectable(tested.get(tested.size() / 2)),
                          detectable(tested.getLast())),
              tested.getLast().label()));
    }
    long counted =
        comparison.changes().stream()
            .filter(change -> change.of(Measure.INSTRUCTIONS).isPresent())
            .count();
    if (counted > 0) {
      notes.add(
          new Note(
              "In the instructions of "
                  + results(counted)
                  + " it sees anything above "
                  + Units.percent(Rules.INSTRUCTION_MARGIN)));
    }
    if (comparison.changes().stream().allMatch(change -> change.of(Measure.ALLOCATION).isEmpty())) {
      notes.add(new Note("It did not see allocation, which takes -prof gc on both sides"));
    }
    long removed = comparison.count(Verdict.REMOVED);
    if (removed > 0) {
      String hint =
          comparison.rules().paired()
              ? ""
              : "; without -foe true, JMH also leaves out a benchmark that throws";
      notes.add(new Note("It did not see " + results(removed) + " that only the base has" + hint));
    }
    return notes;
  }

  private static String detectable(Change change) {
    return Units.change(change.time().detectable());
  }

  private static String results(long count) {
    return Units.counted(count, "result");
  }
}
