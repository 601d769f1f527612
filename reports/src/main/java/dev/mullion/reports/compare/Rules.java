package dev.mullion.reports.compare;

/**
 * How forks are tested.
 *
 * @param margin the change in time or allocation that does not count, as a fraction
 * @param paired whether the i-th forks of the two sides ran back to back
 */
public record Rules(double margin, boolean paired) {
  public static final double DEFAULT_MARGIN = 0.02;

  /** For results that were recorded apart. */
  public static final Rules DEFAULT = new Rules(DEFAULT_MARGIN, false);

  /** Counts repeat within half of this, so one count a side is enough. */
  static final double INSTRUCTION_MARGIN = 0.01;

  /** Less than this is set-up spread over many operations, not an object in each. */
  static final double LEAST_BYTES = 0.5;
}
