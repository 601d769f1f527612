package dev.mullion.reports.compare;

import dev.mullion.reports.jmh.ResultKey;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What became of one result.
 *
 * @param key which result
 * @param label its shortest name that no other result in the comparison has
 * @param differences time first, then allocation and instructions where both sides have them
 * @param problem why it is incomparable; else empty
 */
public record Change(ResultKey key, String label, List<Difference> differences, String problem) {
  /** By verdict, then by how much more it costs. */
  static final Comparator<Change> WORST_FIRST =
      Comparator.comparing(Change::worstVerdict)
          .thenComparing(Change::badness, Comparator.reverseOrder());

  public Difference time() {
    return differences.getFirst();
  }

  public Optional<Difference> of(Measure measure) {
    return differences.stream().filter(difference -> difference.measure() == measure).findFirst();
  }

  /** Whether time, allocation or instructions are slower. */
  public boolean regressed() {
    return differences.stream().anyMatch(difference -> difference.verdict() == Verdict.SLOWER);
  }

  /** Slower if any cost is; else the verdict on time. */
  public Verdict worstVerdict() {
    return regressed() ? Verdict.SLOWER : time().verdict();
  }

  /** The differences worth a row: all but an allocation that did not move. */
  public List<Difference> rows() {
    return differences.stream().filter(Change::isWorthARow).toList();
  }

  private static boolean isWorthARow(Difference difference) {
    return difference.measure() != Measure.ALLOCATION
        || (difference.verdict() != Verdict.SAME
            && !difference.baseText().equals(difference.headText()))
        || difference.verdict() == Verdict.SLOWER;
  }

  private double badness() {
    double ratio = time().ratio();
    return Double.isNaN(ratio) ? 0 : ratio;
  }
}
