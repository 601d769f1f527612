package dev.mullion.microbench.storage;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Int32Buffer;
import java.lang.foreign.MemorySegment;
import java.util.function.ToLongFunction;

/** The loops over {@code int} values. */
public final class Int32s extends Element<int[], Int32Buffer> {
  private final int[] block = new int[BLOCK];

  @Override
  public int[] array(int length) {
    int[] values = new int[length];
    for (int i = 0; i < length; i++) {
      values[i] = value(i);
    }
    return values;
  }

  @Override
  public long sum(int[] values) {
    return sum(values, values.length);
  }

  private static long sum(int[] values, int length) {
    long sum = 0;
    for (int i = 0; i < length; i++) {
      sum += values[i];
    }
    return sum;
  }

  @Override
  public ToLongFunction<Int32Buffer> loop(Way way) {
    return switch (way) {
      case GET_INT -> Int32s::byInt;
      case GET_LONG -> Int32s::byLong;
      case UNTIL_LENGTH -> Int32s::untilLength;
      case ITERATOR -> Int32s::byIterator;
      case STREAM -> buffer -> buffer.stream().asLongStream().sum();
      case COPY_TO -> this::byCopy;
      case SEGMENT -> Int32s::bySegment;
    };
  }

  private static long byInt(Int32Buffer buffer) {
    long sum = 0;
    for (int i = 0, length = buffer.intLength(); i < length; i++) {
      sum += buffer.get(i);
    }
    return sum;
  }

  private static long byLong(Int32Buffer buffer) {
    long sum = 0;
    for (long i = 0, length = buffer.length(); i < length; i++) {
      sum += buffer.get(i);
    }
    return sum;
  }

  private static long untilLength(Int32Buffer buffer) {
    long sum = 0;
    for (int i = 0; i < buffer.length(); i++) {
      sum += buffer.get(i);
    }
    return sum;
  }

  private static long byIterator(Int32Buffer buffer) {
    long sum = 0;
    for (var values = buffer.iterator(); values.hasNext(); ) {
      sum += values.nextInt();
    }
    return sum;
  }

  private long byCopy(Int32Buffer buffer) {
    long sum = 0;
    for (long from = 0; from < buffer.length(); from += BLOCK) {
      int length = (int) Math.min(BLOCK, buffer.length() - from);
      buffer.copyTo(from, block, 0, length);
      sum += sum(block, length);
    }
    return sum;
  }

  private static long bySegment(Int32Buffer buffer) {
    MemorySegment values = buffer.borrowSegment();
    long sum = 0;
    for (int i = 0, length = buffer.intLength(); i < length; i++) {
      sum += values.getAtIndex(JAVA_INT_UNALIGNED, i);
    }
    return sum;
  }

  @Override
  public long borrow(int[] values, ToLongFunction<Int32Buffer> loop) {
    return Int32Buffer.borrow(values, loop::applyAsLong);
  }

  @Override
  MemorySegment segment(int[] values) {
    return MemorySegment.ofArray(values);
  }

  @Override
  Int32Buffer adopt(int[] values) {
    return Int32Buffer.adopt(values);
  }

  @Override
  Int32Buffer constant(int[] values) {
    return Int32Buffer.constant(values);
  }

  @Override
  Int32Buffer reinterpret(Buffer bytes) {
    return Int32Buffer.reinterpret(bytes);
  }
}
