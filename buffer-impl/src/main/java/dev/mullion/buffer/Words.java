package dev.mullion.buffer;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Float.floatToRawIntBits;
import static java.lang.Math.min;

/**
 * Reads a value out of an array of another type, with no call or loop.
 *
 * <p>Each method returns a word whose low bits are the value at byte {@code at}, a multiple of the
 * value's size. Indices stop at the last element, and what they repeat lies above the value.
 */
final class Words {
  private static final long INT_BITS = 0xFFFF_FFFFL;
  private static final long SHORT_BITS = 0xFFFFL;

  private Words() {}

  static long from16(Object array, long at) {
    short[] a = (short[]) array;
    int i = (int) (at >> 3) * 4;
    int last = a.length - 1;
    long word =
        (a[i] & SHORT_BITS)
            | (a[min(i + 1, last)] & SHORT_BITS) << 16
            | (a[min(i + 2, last)] & SHORT_BITS) << 32
            | (long) a[min(i + 3, last)] << 48;
    return shifted(word, at);
  }

  static long from32(Object array, long at) {
    int i = (int) (at >> 3) * 2;
    int low;
    int high;
    if (array instanceof int[] a) {
      low = a[i];
      high = a[min(i + 1, a.length - 1)];
    } else {
      float[] a = (float[]) array;
      low = floatToRawIntBits(a[i]);
      high = floatToRawIntBits(a[min(i + 1, a.length - 1)]);
    }
    return shifted((low & INT_BITS) | (long) high << 32, at);
  }

  static long from64(Object array, long at) {
    int i = (int) (at >> 3);
    return shifted(
        array instanceof long[] a ? a[i] : doubleToRawLongBits(((double[]) array)[i]), at);
  }

  private static long shifted(long word, long at) {
    return word >>> ((at & 7) * Byte.SIZE);
  }
}
