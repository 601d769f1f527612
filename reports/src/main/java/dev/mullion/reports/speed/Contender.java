package dev.mullion.reports.speed;

import dev.mullion.reports.jmh.ResultKey;
import org.jspecify.annotations.Nullable;

/**
 * One way to do a case's job, as measured. Bytes, faults and instructions are for one {@link
 * Case#amountsPer()}.
 *
 * @param name such as "Netty, pooled"
 * @param nanos the time for one {@link Case#per()}
 * @param ratio this time over that of the case's first contender
 * @param bytes heap allocated
 * @param pageFaults minor page faults, where the system counts them
 * @param instructions present if the run counted them
 */
public record Contender(
    String name,
    Role role,
    ResultKey key,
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
