package dev.mullion.reports.compare;

import java.util.ArrayList;
import java.util.List;

/**
 * One fork in the order that the paired test assumes.
 *
 * @param pair which pair it is half of, from zero
 * @param benchmark which benchmark it runs, from zero
 * @param head whether it runs the head, or else the base
 */
public record Turn(int pair, int benchmark, boolean head) {
  /**
   * A pair's forks run back to back, so that they meet the same machine. The side that goes first
   * alternates, so that steady drift cancels. Each benchmark's pairs are spread over the whole run,
   * so that a busy minute spoils one pair of each, and not all pairs of one.
   */
  public static List<Turn> interleaved(int benchmarks, int pairs) {
    List<Turn> turns = new ArrayList<>();
    for (int pair = 0; pair < pairs; pair++) {
      for (int benchmark = 0; benchmark < benchmarks; benchmark++) {
        boolean headFirst = pair % 2 == 1;
        turns.add(new Turn(pair, benchmark, headFirst));
        turns.add(new Turn(pair, benchmark, !headFirst));
      }
    }
    return turns;
  }
}
