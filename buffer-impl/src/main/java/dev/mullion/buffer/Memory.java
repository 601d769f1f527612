package dev.mullion.buffer;

import static java.lang.Double.longBitsToDouble;
import static java.lang.Float.intBitsToFloat;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_DOUBLE_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;

/**
 * Bytes, and the read or write of one value: the {@code index}th after a byte {@code offset}.
 *
 * <p>The shape of this class is dictated by HotSpot's optimising compiler. A caller's loop runs at
 * the speed of an array only if the JIT makes a copy of it for each kind of memory, and that takes
 * four things. {@code PageScan} with {@code jvm=POLLUTED} shows the loss of the first three.
 *
 * <ul>
 *   <li>No call is left on any path that was ever taken. A rare path is inlined only if its callee
 *       is forced inline or is tiny, hence {@link Relays}.
 *   <li>A whole {@code get} compiles to less than 2,500 bytes. A segment access takes over 400 for
 *       each class of segment, so arrays are read directly.
 *   <li>The kinds that matter come first, because a loop is split only three deep.
 *   <li>A read adds few levels of calls. The JIT inlines 15, and a segment's access needs 6 of
 *       them.
 * </ul>
 *
 * <p>Native memory is read through its segment, because loops over a byte buffer are not
 * vectorised. It is written through a byte buffer, because a loop of appends keeps a segment's
 * range check.
 */
final class Memory {

  // Kinds are ints, because a test of a class is two branches and would split a loop twice.
  private static final int DIRECT = 0;

  /** Native memory that has no byte buffer: it is read-only, or larger than 2 GiB. */
  private static final int NATIVE = 1;

  private static final int BYTES = 2;
  private static final int SHORTS = 3;
  private static final int INTS = 4;
  private static final int FLOATS = 5;
  private static final int LONGS = 6;
  private static final int DOUBLES = 7;

  /** A heap segment whose array is hidden. */
  private static final int SEGMENT = 8;

  /** Mapped segments extend it, so after a cast to it one piece of code reads both. */
  private static final Class<? extends MemorySegment> NATIVE_CLASS = MemorySegment.NULL.getClass();

  // These are one call shallower than a segment's own methods.
  private static final VarHandle BYTE_AT = JAVA_BYTE.varHandle();
  private static final VarHandle SHORT_AT = JAVA_SHORT_UNALIGNED.varHandle();
  private static final VarHandle INT_AT = JAVA_INT_UNALIGNED.varHandle();
  private static final VarHandle LONG_AT = JAVA_LONG_UNALIGNED.varHandle();
  private static final VarHandle FLOAT_AT = JAVA_FLOAT_UNALIGNED.varHandle();
  private static final VarHandle DOUBLE_AT = JAVA_DOUBLE_UNALIGNED.varHandle();

  static {
    Relays.warmUp();
  }

  final MemorySegment segment;

  /** The array that the segment covers, a byte buffer on it, or else the segment again. */
  final Object base;

  private final long bytes;
  private final int kind;

  /**
   * JDK 25 vectorises a sum, minimum or maximum only if the loop does other work too. Narrow values
   * have their widening, and for ints and longs that work is an OR with this. (With XOR, scans
   * outside the cache are slower.) The constructor sets it, because an initialiser would make it a
   * constant.
   */
  private final int zero;

  Memory(MemorySegment segment, Object base) {
    this.segment = segment;
    this.base = base;
    this.bytes = segment.byteSize();
    this.zero = 0;
    this.kind =
        switch (base) {
          case ByteBuffer _ -> DIRECT;
          case byte[] _ -> BYTES;
          case short[] _ -> SHORTS;
          case int[] _ -> INTS;
          case long[] _ -> LONGS;
          case float[] _ -> FLOATS;
          case double[] _ -> DOUBLES;
          default -> segment.isNative() ? NATIVE : SEGMENT;
        };
  }

  static Memory of(MemorySegment segment) {
    if (segment.isNative()
        && !segment.isReadOnly()
        && segment.byteSize() <= Element.MAX_ARRAY_LENGTH) {
      return new Memory(segment, segment.asByteBuffer().order(LITTLE_ENDIAN));
    }
    Object array = segment.heapBase().orElse(segment);
    return new Memory(segment, segment.address() == 0 ? array : segment);
  }

  long bytes() {
    return bytes;
  }

  boolean isNative() {
    return kind <= NATIVE;
  }

  MemorySegment nativeSegment() {
    return NATIVE_CLASS.cast(segment);
  }

  // Each read spells out the native cast and the choice of relay, since a helper for either would
  // be
  // too large to inline where it is rare.
  // An array index is summed as a long and then cast, to match the sum in Buffer.checked(long).
  byte getByte(long offset, long index) {
    if (isNative()) {
      return (byte) BYTE_AT.get(NATIVE_CLASS.cast(segment), offset + index);
    } else if (kind == BYTES) {
      return ((byte[]) base)[(int) (offset + index)];
    } else if (kind != SEGMENT) {
      long at = offset + index;
      long word =
          kind == SHORTS
              ? Relays.from16(base, at)
              : kind <= FLOATS ? Relays.from32(base, at) : Relays.from64(base, at);
      return (byte) word;
    }
    return segment.get(JAVA_BYTE, offset + index);
  }

  short getShort(long offset, long index) {
    if (isNative()) {
      return (short) SHORT_AT.get(NATIVE_CLASS.cast(segment), offset + index * 2);
    } else if (kind == SHORTS && (offset & 1) == 0) {
      return ((short[]) base)[(int) ((offset >> 1) + index)];
    } else if (kind == BYTES) {
      return (short) Relays.SHORT_IN_BYTES.get((byte[]) base, (int) offset + (int) index * 2);
    } else if (kind != SEGMENT && (offset & 1) == 0) {
      long at = offset + index * 2;
      return (short) (kind <= FLOATS ? Relays.from32(base, at) : Relays.from64(base, at));
    }
    return segment.get(JAVA_SHORT_UNALIGNED, offset + index * 2);
  }

  int getInt(long offset, long index) {
    if (isNative()) {
      return (int) INT_AT.get(NATIVE_CLASS.cast(segment), offset + index * 4) | zero;
    } else if (kind == INTS && (offset & 3) == 0) {
      return ((int[]) base)[(int) ((offset >> 2) + index)] | zero;
    } else if (kind == BYTES) {
      return (int) Relays.INT_IN_BYTES.get((byte[]) base, (int) offset + (int) index * 4) | zero;
    } else if (kind != SEGMENT && (offset & 3) == 0) {
      long at = offset + index * 4;
      long word =
          kind == SHORTS
              ? Relays.from16(base, at)
              : kind <= FLOATS ? Relays.from32(base, at) : Relays.from64(base, at);
      return (int) word;
    }
    return segment.get(JAVA_INT_UNALIGNED, offset + index * 4);
  }

  long getLong(long offset, long index) {
    if (isNative()) {
      return (long) LONG_AT.get(NATIVE_CLASS.cast(segment), offset + index * 8) | zero;
    } else if (kind == LONGS && (offset & 7) == 0) {
      return ((long[]) base)[(int) ((offset >> 3) + index)] | zero;
    } else if (kind == BYTES) {
      return (long) Relays.LONG_IN_BYTES.get((byte[]) base, (int) offset + (int) index * 8) | zero;
    } else if (kind != SEGMENT && (offset & 7) == 0) {
      long at = offset + index * 8;
      return kind == SHORTS
          ? Relays.from16(base, at)
          : kind <= FLOATS ? Relays.from32(base, at) : Relays.from64(base, at);
    }
    return segment.get(JAVA_LONG_UNALIGNED, offset + index * 8);
  }

  float getFloat(long offset, long index) {
    if (isNative()) {
      return (float) FLOAT_AT.get(NATIVE_CLASS.cast(segment), offset + index * 4);
    } else if (kind == FLOATS && (offset & 3) == 0) {
      return ((float[]) base)[(int) ((offset >> 2) + index)];
    } else if (kind == BYTES) {
      return (float) Relays.FLOAT_IN_BYTES.get((byte[]) base, (int) offset + (int) index * 4);
    } else if (kind != SEGMENT && (offset & 3) == 0) {
      long at = offset + index * 4;
      long word =
          kind == SHORTS
              ? Relays.from16(base, at)
              : kind <= FLOATS ? Relays.from32(base, at) : Relays.from64(base, at);
      return intBitsToFloat((int) word);
    }
    return segment.get(JAVA_FLOAT_UNALIGNED, offset + index * 4);
  }

  double getDouble(long offset, long index) {
    if (isNative()) {
      return (double) DOUBLE_AT.get(NATIVE_CLASS.cast(segment), offset + index * 8);
    } else if (kind == DOUBLES && (offset & 7) == 0) {
      return ((double[]) base)[(int) ((offset >> 3) + index)];
    } else if (kind == BYTES) {
      return (double) Relays.DOUBLE_IN_BYTES.get((byte[]) base, (int) offset + (int) index * 8);
    } else if (kind != SEGMENT && (offset & 7) == 0) {
      long at = offset + index * 8;
      long word =
          kind == SHORTS
              ? Relays.from16(base, at)
              : kind <= FLOATS ? Relays.from32(base, at) : Relays.from64(base, at);
      return longBitsToDouble(word);
    }
    return segment.get(JAVA_DOUBLE_UNALIGNED, offset + index * 8);
  }

  // Every direct buffer is a MappedByteBuffer, and naming that class binds the call without a test.
  void setByte(long offset, long index, byte value) {
    if (kind == DIRECT) {
      ((MappedByteBuffer) base).put((int) offset + (int) index, value);
    } else if (kind == BYTES) {
      ((byte[]) base)[(int) offset + (int) index] = value;
    } else {
      segment.set(JAVA_BYTE, offset + index, value);
    }
  }

  void setShort(long offset, long index, short value) {
    if (kind == DIRECT) {
      ((MappedByteBuffer) base).putShort((int) offset + (int) index * 2, value);
    } else if (kind == SHORTS && (offset & 1) == 0) {
      ((short[]) base)[(int) (offset >> 1) + (int) index] = value;
    } else if (kind == BYTES) {
      Relays.SHORT_IN_BYTES.set((byte[]) base, (int) offset + (int) index * 2, value);
    } else {
      segment.set(JAVA_SHORT_UNALIGNED, offset + index * 2, value);
    }
  }

  void setInt(long offset, long index, int value) {
    if (kind == DIRECT) {
      ((MappedByteBuffer) base).putInt((int) offset + (int) index * 4, value);
    } else if (kind == INTS && (offset & 3) == 0) {
      ((int[]) base)[(int) (offset >> 2) + (int) index] = value;
    } else if (kind == BYTES) {
      Relays.INT_IN_BYTES.set((byte[]) base, (int) offset + (int) index * 4, value);
    } else {
      segment.set(JAVA_INT_UNALIGNED, offset + index * 4, value);
    }
  }

  void setLong(long offset, long index, long value) {
    if (kind == DIRECT) {
      ((MappedByteBuffer) base).putLong((int) offset + (int) index * 8, value);
    } else if (kind == LONGS && (offset & 7) == 0) {
      ((long[]) base)[(int) (offset >> 3) + (int) index] = value;
    } else if (kind == BYTES) {
      Relays.LONG_IN_BYTES.set((byte[]) base, (int) offset + (int) index * 8, value);
    } else {
      segment.set(JAVA_LONG_UNALIGNED, offset + index * 8, value);
    }
  }

  void setFloat(long offset, long index, float value) {
    if (kind == DIRECT) {
      ((MappedByteBuffer) base).putFloat((int) offset + (int) index * 4, value);
    } else if (kind == FLOATS && (offset & 3) == 0) {
      ((float[]) base)[(int) (offset >> 2) + (int) index] = value;
    } else if (kind == BYTES) {
      Relays.FLOAT_IN_BYTES.set((byte[]) base, (int) offset + (int) index * 4, value);
    } else {
      segment.set(JAVA_FLOAT_UNALIGNED, offset + index * 4, value);
    }
  }

  void setDouble(long offset, long index, double value) {
    if (kind == DIRECT) {
      ((MappedByteBuffer) base).putDouble((int) offset + (int) index * 8, value);
    } else if (kind == DOUBLES && (offset & 7) == 0) {
      ((double[]) base)[(int) (offset >> 3) + (int) index] = value;
    } else if (kind == BYTES) {
      Relays.DOUBLE_IN_BYTES.set((byte[]) base, (int) offset + (int) index * 8, value);
    } else {
      segment.set(JAVA_DOUBLE_UNALIGNED, offset + index * 8, value);
    }
  }
}
