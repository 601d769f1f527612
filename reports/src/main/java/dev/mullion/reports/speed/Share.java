package dev.mullion.reports.speed;

import dev.mullion.reports.jmh.ResultKey;

/**
 * The parts of a benchmark's cost, from 0 to 1, that the C library spends on copying and on
 * allocating. {@code shares.json} lists these.
 */
public record Share(ResultKey key, Tool tool, double memcpy, double mallocAndFree) {
  /** Callgrind divides instructions, and async-profiler divides CPU time. */
  public enum Tool {
    CALLGRIND,
    ASYNC_PROFILER
  }
}
