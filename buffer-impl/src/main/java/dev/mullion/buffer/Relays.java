package dev.mullion.buffer;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.foreign.Arena;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.MappedByteBuffer;

/**
 * The calls that {@link Memory} makes, in a form that the JIT inlines however rare they are.
 *
 * <p>A rare call is inlined if the method has at most 6 bytes of bytecode and, once compiled with
 * all that it calls, less than 625 bytes of machine code. Seen from inside such a method, the call
 * that it relays is never rare. Every direct buffer is a {@link MappedByteBuffer}, and naming that
 * class binds the call without a test of the receiver.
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

  static byte getByte(MappedByteBuffer bytes, int at) {
    return bytes.get(at);
  }

  static short getShort(MappedByteBuffer bytes, int at) {
    return bytes.getShort(at);
  }

  static int getInt(MappedByteBuffer bytes, int at) {
    return bytes.getInt(at);
  }

  static long getLong(MappedByteBuffer bytes, int at) {
    return bytes.getLong(at);
  }

  static float getFloat(MappedByteBuffer bytes, int at) {
    return bytes.getFloat(at);
  }

  static double getDouble(MappedByteBuffer bytes, int at) {
    return bytes.getDouble(at);
  }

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
    var direct =
        (MappedByteBuffer) Arena.global().allocate(Long.BYTES).asByteBuffer().order(LITTLE_ENDIAN);
    byte[] bytes = new byte[Long.BYTES];
    short[] shorts = new short[1];
    int[] ints = new int[1];
    long[] longs = new long[1];
    for (int i = 0; i < WARM_UP_CALLS; i++) {
      var _ =
          getByte(direct, 0)
              + from16(shorts, 0)
              + from32(ints, 0)
              + from64(longs, 0)
              + getShort(direct, 0)
              + (short) SHORT_IN_BYTES.get(bytes, 0)
              + getInt(direct, 0)
              + (int) INT_IN_BYTES.get(bytes, 0)
              + getLong(direct, 0)
              + (long) LONG_IN_BYTES.get(bytes, 0)
              + getFloat(direct, 0)
              + (float) FLOAT_IN_BYTES.get(bytes, 0)
              + getDouble(direct, 0)
              + (double) DOUBLE_IN_BYTES.get(bytes, 0);
    }
  }

  private static VarHandle inBytes(Class<?> arrayType) {
    return MethodHandles.byteArrayViewVarHandle(arrayType, LITTLE_ENDIAN);
  }
}
