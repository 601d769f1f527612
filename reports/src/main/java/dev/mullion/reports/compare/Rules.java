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

  /** JMH's own allocations, spread over the operations, stay below this many bytes. */
  static final double LEAST_BYTES = 0.5;
}
