package dev.mullion.buffer;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Float.floatToRawIntBits;
import static java.lang.Math.min;

/** Reads a value out of an array of another type, in one short method with no call or loop. */
final class Words {
  private static final long INT_BITS = 0xFFFF_FFFFL;
  private static final long SHORT_BITS = 0xFFFFL;

  private Words() {}

  /** A word whose low bits are the value at byte {@code at}, a multiple of the value's size. */
  static long aligned(Object array, long at) {
    long word;
    // Indices stop at the last element. What they repeat lies above the value.
    if (array instanceof long[] a) {
      word = a[(int) (at >> 3)];
    } else if (array instanceof double[] a) {
      word = doubleToRawLongBits(a[(int) (at >> 3)]);
    } else {
      int i = (int) (at >> 3) * 2;
      if (array instanceof int[] a) {
        word = (a[i] & INT_BITS) | (long) a[min(i + 1, a.length - 1)] << 32;
      } else if (array instanceof float[] a) {
        word =
            (floatToRawIntBits(a[i]) & INT_BITS)
                | (long) floatToRawIntBits(a[min(i + 1, a.length - 1)]) << 32;
      } else {
        short[] a = (short[]) array;
        int last = a.length - 1;
        word =
            (a[2 * i] & SHORT_BITS)
                | (a[min(2 * i + 1, last)] & SHORT_BITS) << 16
                | (a[min(2 * i + 2, last)] & SHORT_BITS) << 32
                | (long) a[min(2 * i + 3, last)] << 48;
      }
    }
    return word >>> ((at & 7) * Byte.SIZE);
  }
}
