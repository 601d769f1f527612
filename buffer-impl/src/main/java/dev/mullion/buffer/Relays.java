package dev.mullion.buffer;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * The calls that {@link Memory} makes, in a form that the JIT inlines however rare they are.
 *
 * <p>A rare call is inlined if the method has at most 6 bytes of bytecode and, once compiled with
 * all that it calls, less than 625 bytes of machine code. Seen from inside such a method, the call
 * that it relays is never rare.
 */
final class Relays {
  static final VarHandle SHORT_IN_BYTES = inBytes(short[].class);
  static final VarHandle INT_IN_BYTES = inBytes(int[].class);
  static final VarHandle LONG_IN_BYTES = inBytes(long[].class);
  static final VarHandle FLOAT_IN_BYTES = inBytes(float[].class);
  static final VarHandle DOUBLE_IN_BYTES = inBytes(double[].class);

  /** HotSpot starts a method's profile after some 400 calls, and trusts it after 1,000 more. */
  private static final int WARM_UP_CALLS = 2_500;

  private Relays() {}

  static long from16(Object array, long at) {
    return Words.from16(array, at);
  }

  static long from32(Object array, long at) {
    return Words.from32(array, at);
  }

  static long from64(Object array, long at) {
    return Words.from64(array, at);
  }

  /**
   * Gives each path a profile, at a cost of some milliseconds. Otherwise a hot loop that meets a
   * new kind of memory is recompiled before that path has one, keeps a call, and stays several
   * times slower for every kind.
   */
  static void warmUp() {
    byte[] bytes = new byte[Long.BYTES];
    short[] shorts = new short[1];
    int[] ints = new int[1];
    long[] longs = new long[1];
    for (int i = 0; i < WARM_UP_CALLS; i++) {
      var _ =
          from16(shorts, 0)
              + from32(ints, 0)
              + from64(longs, 0)
              + (short) SHORT_IN_BYTES.get(bytes, 0)
              + (int) INT_IN_BYTES.get(bytes, 0)
              + (long) LONG_IN_BYTES.get(bytes, 0)
              + (float) FLOAT_IN_BYTES.get(bytes, 0)
              + (double) DOUBLE_IN_BYTES.get(bytes, 0);
    }
  }

  private static VarHandle inBytes(Class<?> arrayType) {
    return MethodHandles.byteArrayViewVarHandle(arrayType, LITTLE_ENDIAN);
  }
}
