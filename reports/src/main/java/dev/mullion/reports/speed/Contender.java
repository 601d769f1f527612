package dev.mullion.reports.speed;

import org.jspecify.annotations.Nullable;

/**
 * One way to do a case's job, as measured. Every amount is for one {@link Case#per()}.
 *
 * @param name such as "Netty, pooled"
 * @param id the benchmark and its parameters, which also name its flame graph
 * @param ratio this time over that of the case's first contender
 * @param bytes heap allocated
 * @param pageFaults minor page faults, where the system counts them
 * @param instructions present if the run counted them
 */
public record Contender(
    String name,
    Role role,
    BenchmarkId id,
    Figure nanos,
    Figure ratio,
    @Nullable Double bytes,
    @Nullable Double pageFaults,
    @Nullable Double instructions) {

  /** Why a contender is in a case. */
  public enum Role {
    MULLION,
    /** Another buffer library. */
    PEER,
    /** Bare memory or the CPU's floor: the job with no library at all. */
    LIMIT,
    /** Shown for comparison, and part of no target. */
    OTHER
  }
}
