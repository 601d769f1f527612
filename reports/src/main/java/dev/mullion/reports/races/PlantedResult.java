package dev.mullion.reports.races;

import org.jspecify.annotations.Nullable;

/**
 * What became of one bug that was planted in a copy of the library.
 *
 * @param name the bug's name, such as {@code close-is-not-atomic}
 * @param description what the edit breaks
 * @param rule the number of the ownership rule that it breaks
 * @param verdict whether the races noticed
 * @param caught how they noticed; null unless the verdict is {@link Verdict#CAUGHT}
 */
public record PlantedResult(
    String name, String description, int rule, Verdict verdict, @Nullable Catch caught) {

  /** What a run says about a planted bug, worst first. */
  public enum Verdict {
    /** No race showed a forbidden outcome: the suite has a hole. */
    SURVIVED("survived"),
    /** A weakened memory ordering that this CPU does not show. It counts neither way. */
    HIDDEN("not visible on this CPU"),
    /** A race showed a forbidden outcome. */
    CAUGHT("caught");

    private final String label;

    Verdict(String label) {
      this.label = label;
    }

    /** The verdict in words. */
    public String label() {
      return label;
    }
  }

  /**
   * The evidence against a planted bug.
   *
   * @param race the race that caught it
   * @param outcome that race's most frequent forbidden outcome, with its count
   * @param trials how many trials of that race ran
   * @param seconds the time from the first fork against this bug to the first that failed
   */
  public record Catch(String race, Outcome outcome, long trials, double seconds) {}
}
