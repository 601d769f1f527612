package dev.mullion.reports.compare;

import dev.mullion.reports.Units;
import dev.mullion.reports.jmh.Forks;
import org.jspecify.annotations.Nullable;

/**
 * How one cost of one result differs between the sides.
 *
 * @param measure which cost
 * @param base the base's forks; none if it has no usable result
 * @param head the head's forks, likewise
 * @param verdict what may be claimed
 * @param interval around {@link #change()}; null unless the forks were tested
 * @param forksNeeded if inconclusive, about how many forks a side would settle it; else zero
 * @param detectable the smallest change that would be found slower 4 times in 5; NaN if untested
 */
public record Difference(
    Measure measure,
    Forks base,
    Forks head,
    Verdict verdict,
    @Nullable Interval interval,
    int forksNeeded,
    double detectable) {
  /** Beyond this, the change lies so near the margin that more forks are no remedy. */
  static final int MOST_FORKS = 1000;

  static Difference untested(Measure measure, Forks base, Forks head, Verdict verdict) {
    return new Difference(measure, base, head, verdict, null, 0, Double.NaN);
  }

  /** Head over base, so above 1 is worse; NaN without both sides. */
  public double ratio() {
    return measure.amount(head) / measure.amount(base);
  }

  /** The ratio or, for allocation, the bytes added. */
  public double change() {
    return measure == Measure.ALLOCATION ? head.mean() - base.mean() : ratio();
  }

  public String baseText() {
    return base.isEmpty() ? "" : measure.amountText(measure.amount(base));
  }

  public String headText() {
    return head.isEmpty() ? "" : measure.amountText(measure.amount(head));
  }

  public String changeText() {
    return Double.isNaN(change()) ? "" : measure.changeText(change());
  }

  public String intervalText() {
    return interval == null ? "" : interval.text(measure::changeText);
  }

  /** As in {@code 25 forks}; empty unless inconclusive. */
  public String forksNeededText() {
    if (forksNeeded == 0) {
      return "";
    }
    return (forksNeeded >= MOST_FORKS ? Units.count(MOST_FORKS) + "+" : forksNeeded) + " forks";
  }
}
