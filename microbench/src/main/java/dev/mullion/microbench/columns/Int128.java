package dev.mullion.microbench.columns;

/** A signed 128-bit sum. As a loop's local variable, it lives in two registers. */
public final class Int128 {
  private long low;
  private long high;

  void add(long value) {
    add(value, value >> 63);
  }

  void add(Int128 other) {
    add(other.low, other.high);
  }

  private void add(long addedLow, long addedHigh) {
    long sum = low + addedLow;
    long carry = ((low & addedLow) | ((low | addedLow) & ~sum)) >>> 63;
    low = sum;
    high += addedHigh + carry;
  }

  long low() {
    return low;
  }

  long high() {
    return high;
  }
}
