package dev.mullion.reports.jmh;

import java.util.List;

/**
 * How a result was measured. What the file does not say is empty; CSV says nothing.
 *
 * @param jdk such as {@code 25.0.1 OpenJDK 64-Bit Server VM}
 * @param jmhVersion such as {@code 1.37}
 * @param jvmArgs the fork's flags, which may hold secrets and home directories
 * @param iterations such as {@code warm-up 5 × 1 s, then 5 × 1 s}
 * @param iterationNanos how long a measured iteration lasts; NaN for single shots, or if unknown
 */
public record Setup(
    String jdk, String jmhVersion, List<String> jvmArgs, String iterations, double iterationNanos) {
  public static final Setup UNKNOWN = new Setup("", "", List.of(), "", Double.NaN);

  public Setup {
    jvmArgs = List.copyOf(jvmArgs);
  }
}
