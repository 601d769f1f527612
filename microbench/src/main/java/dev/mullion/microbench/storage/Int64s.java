package dev.mullion.microbench.storage;

import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Int64Buffer;
import java.lang.foreign.MemorySegment;
import java.util.function.ToLongFunction;

/** The loops over {@code long} values. */
public final class Int64s extends Element<long[], Int64Buffer> {
  private final long[] block = new long[BLOCK];

  @Override
  public long[] array(int length) {
    long[] values = new long[length];
    for (int i = 0; i < length; i++) {
      values[i] = value(i);
    }
    return values;
  }

  @Override
  public long sum(long[] values) {
    return sum(values, values.length);
  }

  private static long sum(long[] values, int length) {
    long sum = 0;
    for (int i = 0; i < length; i++) {
      sum += values[i];
    }
    return sum;
  }

  @Override
  public ToLongFunction<Int64Buffer> loop(Way way) {
    return switch (way) {
      case GET_INT -> Int64s::byInt;
      case GET_LONG -> Int64s::byLong;
      case UNTIL_LENGTH -> Int64s::untilLength;
      case ITERATOR -> Int64s::byIterator;
      case STREAM -> buffer -> buffer.stream().sum();
      case COPY_TO -> this::byCopy;
      case SEGMENT -> Int64s::bySegment;
    };
  }

  public static long byInt(Int64Buffer buffer) {
    long sum = 0;
    for (int i = 0, length = buffer.intLength(); i < length; i++) {
      sum += buffer.get(i);
    }
    return sum;
  }

  public static long byLong(Int64Buffer buffer) {
    long sum = 0;
    for (long i = 0, length = buffer.length(); i < length; i++) {
      sum += buffer.get(i);
    }
    return sum;
  }

  private static long untilLength(Int64Buffer buffer) {
    long sum = 0;
    for (int i = 0; i < buffer.length(); i++) {
      sum += buffer.get(i);
    }
    return sum;
  }

  private static long byIterator(Int64Buffer buffer) {
    long sum = 0;
    for (var values = buffer.iterator(); values.hasNext(); ) {
      sum += values.nextLong();
    }
    return sum;
  }

  private long byCopy(Int64Buffer buffer) {
    long sum = 0;
    for (long from = 0; from < buffer.length(); from += BLOCK) {
      int length = (int) Math.min(BLOCK, buffer.length() - from);
      buffer.copyTo(from, block, 0, length);
      sum += sum(block, length);
    }
    return sum;
  }

  private static long bySegment(Int64Buffer buffer) {
    MemorySegment values = buffer.borrowSegment();
    long sum = 0;
    for (int i = 0, length = buffer.intLength(); i < length; i++) {
      sum += values.getAtIndex(JAVA_LONG_UNALIGNED, i);
    }
    return sum;
  }

  @Override
  public long borrow(long[] values, ToLongFunction<Int64Buffer> loop) {
    return Int64Buffer.borrow(values, loop::applyAsLong);
  }

  @Override
  MemorySegment segment(long[] values) {
    return MemorySegment.ofArray(values);
  }

  @Override
  Int64Buffer adopt(long[] values) {
    return Int64Buffer.adopt(values);
  }

  @Override
  Int64Buffer constant(long[] values) {
    return Int64Buffer.constant(values);
  }

  @Override
  Int64Buffer reinterpret(Buffer bytes) {
    return Int64Buffer.reinterpret(bytes);
  }
}
