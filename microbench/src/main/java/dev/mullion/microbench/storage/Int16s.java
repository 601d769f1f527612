package dev.mullion.microbench.storage;

import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Int16Buffer;
import java.lang.foreign.MemorySegment;
import java.util.function.ToLongFunction;

/** The loops over {@code short} values. */
public final class Int16s extends Element<short[], Int16Buffer> {
  private final short[] block = new short[BLOCK];

  @Override
  public short[] array(int length) {
    short[] values = new short[length];
    for (int i = 0; i < length; i++) {
      values[i] = value(i);
    }
    return values;
  }

  @Override
  public long sum(short[] values) {
    return sum(values, values.length);
  }

  private static long sum(short[] values, int length) {
    long sum = 0;
    for (int i = 0; i < length; i++) {
      sum += values[i];
    }
    return sum;
  }

  @Override
  public ToLongFunction<Int16Buffer> loop(Way way) {
    return switch (way) {
      case GET_INT -> Int16s::byInt;
      case GET_LONG -> Int16s::byLong;
      case UNTIL_LENGTH -> Int16s::untilLength;
      case ITERATOR -> Int16s::byIterator;
      case STREAM -> buffer -> buffer.stream().asLongStream().sum();
      case COPY_TO -> this::byCopy;
      case SEGMENT -> Int16s::bySegment;
    };
  }

  private static long byInt(Int16Buffer buffer) {
    long sum = 0;
    for (int i = 0, length = buffer.intLength(); i < length; i++) {
      sum += buffer.get(i);
    }
    return sum;
  }

  private static long byLong(Int16Buffer buffer) {
    long sum = 0;
    for (long i = 0, length = buffer.length(); i < length; i++) {
      sum += buffer.get(i);
    }
    return sum;
  }

  private static long untilLength(Int16Buffer buffer) {
    long sum = 0;
    for (int i = 0; i < buffer.length(); i++) {
      sum += buffer.get(i);
    }
    return sum;
  }

  private static long byIterator(Int16Buffer buffer) {
    long sum = 0;
    for (var values = buffer.iterator(); values.hasNext(); ) {
      sum += values.nextInt();
    }
    return sum;
  }

  private long byCopy(Int16Buffer buffer) {
    long sum = 0;
    for (long from = 0; from < buffer.length(); from += BLOCK) {
      int length = (int) Math.min(BLOCK, buffer.length() - from);
      buffer.copyTo(from, block, 0, length);
      sum += sum(block, length);
    }
    return sum;
  }

  private static long bySegment(Int16Buffer buffer) {
    MemorySegment values = buffer.borrowSegment();
    long sum = 0;
    for (int i = 0, length = buffer.intLength(); i < length; i++) {
      sum += values.getAtIndex(JAVA_SHORT_UNALIGNED, i);
    }
    return sum;
  }

  @Override
  public long borrow(short[] values, ToLongFunction<Int16Buffer> loop) {
    return Int16Buffer.borrow(values, loop::applyAsLong);
  }

  @Override
  MemorySegment segment(short[] values) {
    return MemorySegment.ofArray(values);
  }

  @Override
  Int16Buffer adopt(short[] values) {
    return Int16Buffer.adopt(values);
  }

  @Override
  Int16Buffer constant(short[] values) {
    return Int16Buffer.constant(values);
  }

  @Override
  Int16Buffer reinterpret(Buffer bytes) {
    return Int16Buffer.reinterpret(bytes);
  }
}
