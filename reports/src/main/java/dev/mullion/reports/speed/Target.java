package dev.mullion.reports.speed;

/**
 * What a case should reach, and whether it did.
 *
 * @param wanted such as "at least 2× as fast as the best peer"
 * @param measured such as "2.31× (2.20–2.43) as fast as Netty, pooled"
 * @param met judged by the estimate
 * @param certain whether the whole 95% interval lies on the estimate's side of the target
 */
public record Target(String wanted, String measured, boolean met, boolean certain) {
  /** "met" or "missed", with "probably" in front when the interval allows the opposite. */
  public String label() {
    return (certain ? "" : "probably ") + (met ? "met" : "missed");
  }
}
