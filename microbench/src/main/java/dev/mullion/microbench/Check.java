package dev.mullion.microbench;

/** Stops a benchmark that is fast because it is wrong. */
public final class Check {
  private Check() {}

  /** Returns {@code actual}, if it is what was expected. */
  public static long equal(long actual, long expected) {
    if (actual != expected) {
      throw new IllegalStateException("expected " + expected + ", but got " + actual);
    }
    return actual;
  }
}
