package dev.mullion.buffer;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bytes, and the reads and writes of one value at a byte offset. */
@SuppressWarnings("DuplicateBranches") // Each call site keeps a type profile of its own.
final class Memory {
  private static final ValueLayout.OfByte BYTE = ValueLayout.JAVA_BYTE;
  private static final ValueLayout.OfShort SHORT = ValueLayout.JAVA_SHORT_UNALIGNED;
  private static final ValueLayout.OfInt INT = ValueLayout.JAVA_INT_UNALIGNED;
  private static final ValueLayout.OfLong LONG = ValueLayout.JAVA_LONG_UNALIGNED;
  private static final ValueLayout.OfFloat FLOAT = ValueLayout.JAVA_FLOAT_UNALIGNED;
  private static final ValueLayout.OfDouble DOUBLE = ValueLayout.JAVA_DOUBLE_UNALIGNED;

  private static final int MAPPED = -1;
  private static final int NATIVE = 0;
  private static final int BYTES = 1;
  private static final int SHORTS = 2;
  private static final int INTS = 3;
  private static final int LONGS = 4;
  private static final int FLOATS = 5;
  private static final int DOUBLES = 6;
  private static final List<Class<?>> KINDS =
      List.of(
          MemorySegment.NULL.getClass(),
          MemorySegment.ofArray(new byte[0]).getClass(),
          MemorySegment.ofArray(new short[0]).getClass(),
          MemorySegment.ofArray(new int[0]).getClass(),
          MemorySegment.ofArray(new long[0]).getClass(),
          MemorySegment.ofArray(new float[0]).getClass(),
          MemorySegment.ofArray(new double[0]).getClass());

  final MemorySegment segment;

  /** The array that the segment covers, if the library was given one. */
  final @Nullable Object array;

  private final int kind;

  Memory(MemorySegment segment, @Nullable Object array) {
    this.segment = segment;
    this.array = array;
    this.kind = KINDS.indexOf(segment.getClass());
  }

  long bytes() {
    return segment.byteSize();
  }

  byte getByte(long at) {
    MemorySegment s = segment;
    int k = kind;
    if (k == BYTES) return s.get(BYTE, at);
    if (k == NATIVE) return s.get(BYTE, at);
    if (k == MAPPED) return s.get(BYTE, at);
    if (k == SHORTS) return s.get(BYTE, at);
    if (k == INTS) return s.get(BYTE, at);
    if (k == LONGS) return s.get(BYTE, at);
    if (k == FLOATS) return s.get(BYTE, at);
    return s.get(BYTE, at);
  }

  short getShort(long at) {
    MemorySegment s = segment;
    int k = kind;
    if (k == SHORTS) return s.get(SHORT, at);
    if (k == NATIVE) return s.get(SHORT, at);
    if (k == MAPPED) return s.get(SHORT, at);
    if (k == BYTES) return s.get(SHORT, at);
    if (k == INTS) return s.get(SHORT, at);
    if (k == LONGS) return s.get(SHORT, at);
    if (k == FLOATS) return s.get(SHORT, at);
    return s.get(SHORT, at);
  }

  int getInt(long at) {
    MemorySegment s = segment;
    int k = kind;
    if (k == INTS) return s.get(INT, at);
    if (k == NATIVE) return s.get(INT, at);
    if (k == MAPPED) return s.get(INT, at);
    if (k == BYTES) return s.get(INT, at);
    if (k == SHORTS) return s.get(INT, at);
    if (k == LONGS) return s.get(INT, at);
    if (k == FLOATS) return s.get(INT, at);
    return s.get(INT, at);
  }

  long getLong(long at) {
    MemorySegment s = segment;
    int k = kind;
    if (k == LONGS) return s.get(LONG, at);
    if (k == NATIVE) return s.get(LONG, at);
    if (k == MAPPED) return s.get(LONG, at);
    if (k == BYTES) return s.get(LONG, at);
    if (k == SHORTS) return s.get(LONG, at);
    if (k == INTS) return s.get(LONG, at);
    if (k == FLOATS) return s.get(LONG, at);
    return s.get(LONG, at);
  }

  float getFloat(long at) {
    MemorySegment s = segment;
    int k = kind;
    if (k == FLOATS) return s.get(FLOAT, at);
    if (k == NATIVE) return s.get(FLOAT, at);
    if (k == MAPPED) return s.get(FLOAT, at);
    if (k == BYTES) return s.get(FLOAT, at);
    if (k == SHORTS) return s.get(FLOAT, at);
    if (k == INTS) return s.get(FLOAT, at);
    if (k == LONGS) return s.get(FLOAT, at);
    return s.get(FLOAT, at);
  }

  double getDouble(long at) {
    MemorySegment s = segment;
    int k = kind;
    if (k == DOUBLES) return s.get(DOUBLE, at);
    if (k == NATIVE) return s.get(DOUBLE, at);
    if (k == MAPPED) return s.get(DOUBLE, at);
    if (k == BYTES) return s.get(DOUBLE, at);
    if (k == SHORTS) return s.get(DOUBLE, at);
    if (k == INTS) return s.get(DOUBLE, at);
    if (k == LONGS) return s.get(DOUBLE, at);
    return s.get(DOUBLE, at);
  }

  void setByte(long at, byte value) {
    if (kind == BYTES) segment.set(BYTE, at, value);
    else if (kind == NATIVE) segment.set(BYTE, at, value);
    else segment.set(BYTE, at, value);
  }

  void setShort(long at, short value) {
    if (kind == SHORTS) segment.set(SHORT, at, value);
    else if (kind == NATIVE) segment.set(SHORT, at, value);
    else segment.set(SHORT, at, value);
  }

  void setInt(long at, int value) {
    if (kind == INTS) segment.set(INT, at, value);
    else if (kind == NATIVE) segment.set(INT, at, value);
    else segment.set(INT, at, value);
  }

  void setLong(long at, long value) {
    if (kind == LONGS) segment.set(LONG, at, value);
    else if (kind == NATIVE) segment.set(LONG, at, value);
    else segment.set(LONG, at, value);
  }

  void setFloat(long at, float value) {
    if (kind == FLOATS) segment.set(FLOAT, at, value);
    else if (kind == NATIVE) segment.set(FLOAT, at, value);
    else segment.set(FLOAT, at, value);
  }

  void setDouble(long at, double value) {
    if (kind == DOUBLES) segment.set(DOUBLE, at, value);
    else if (kind == NATIVE) segment.set(DOUBLE, at, value);
    else segment.set(DOUBLE, at, value);
  }
}
