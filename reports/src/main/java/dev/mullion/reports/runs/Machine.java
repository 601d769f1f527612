package dev.mullion.reports.runs;

import static java.util.Objects.requireNonNull;

import dev.mullion.reports.Units;

/**
 * Where a run was made. {@code jdk} names vendor and version; {@code cores} counts logical CPUs.
 */
public record Machine(String cpu, int cores, String os, String arch, String jdk) {
  public Machine {
    requireNonNull(cpu, "cpu is missing");
    requireNonNull(os, "os is missing");
    requireNonNull(arch, "arch is missing");
    requireNonNull(jdk, "jdk is missing");
  }

  /** Names the series of comparable timings. A kernel update does not start a new one. */
  public String series() {
    return cpu + ", " + Units.counted(cores, "core") + ", " + jdk;
  }
}
