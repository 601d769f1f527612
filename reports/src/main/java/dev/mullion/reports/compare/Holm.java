package dev.mullion.reports.compare;

import java.util.Arrays;

/** Holm's correction, which bounds the chance of even one false claim in a family of tests. */
final class Holm {
  static final double LEVEL = 0.05;

  private Holm() {}

  /** The largest p-value that is significant, or a negative number if none is. */
  static double cutoff(double[] pValues) {
    double[] sorted = pValues.clone();
    Arrays.sort(sorted);
    int rejected = 0;
    while (rejected < sorted.length && sorted[rejected] <= LEVEL / (sorted.length - rejected)) {
      rejected++;
    }
    return rejected == 0 ? -1 : sorted[rejected - 1];
  }
}
