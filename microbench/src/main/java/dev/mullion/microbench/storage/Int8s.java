package dev.mullion.microbench.storage;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Int8Buffer;
import java.lang.foreign.MemorySegment;
import java.util.function.ToLongFunction;

/** The loops over {@code byte} values. */
public final class Int8s extends Element<byte[], Int8Buffer> {
  private final byte[] block = new byte[BLOCK];

  @Override
  public byte[] array(int length) {
    byte[] values = new byte[length];
    for (int i = 0; i < length; i++) {
      values[i] = value(i);
    }
    return values;
  }

  @Override
  public long sum(byte[] values) {
    return sum(values, values.length);
  }

  private static long sum(byte[] values, int length) {
    long sum = 0;
    for (int i = 0; i < length; i++) {
      sum += values[i];
    }
    return sum;
  }

  @Override
  public ToLongFunction<Int8Buffer> loop(Way way) {
    return switch (way) {
      case GET_INT -> Int8s::byInt;
      case GET_LONG -> Int8s::byLong;
      case UNTIL_LENGTH -> Int8s::untilLength;
      case ITERATOR -> Int8s::byIterator;
      case STREAM -> buffer -> buffer.stream().asLongStream().sum();
      case COPY_TO -> this::byCopy;
      case SEGMENT -> Int8s::bySegment;
    };
  }

  private static long byInt(Int8Buffer buffer) {
    long sum = 0;
    for (int i = 0, length = buffer.intLength(); i < length; i++) {
      sum += buffer.get(i);
    }
    return sum;
  }

  private static long byLong(Int8Buffer buffer) {
    long sum = 0;
    for (long i = 0, length = buffer.length(); i < length; i++) {
      sum += buffer.get(i);
    }
    return sum;
  }

  private static long untilLength(Int8Buffer buffer) {
    long sum = 0;
    for (int i = 0; i < buffer.length(); i++) {
      sum += buffer.get(i);
    }
    return sum;
  }

  private static long byIterator(Int8Buffer buffer) {
    long sum = 0;
    for (var values = buffer.iterator(); values.hasNext(); ) {
      sum += values.nextInt();
    }
    return sum;
  }

  private long byCopy(Int8Buffer buffer) {
    long sum = 0;
    for (long from = 0; from < buffer.length(); from += BLOCK) {
      int length = (int) Math.min(BLOCK, buffer.length() - from);
      buffer.copyTo(from, block, 0, length);
      sum += sum(block, length);
    }
    return sum;
  }

  private static long bySegment(Int8Buffer buffer) {
    MemorySegment values = buffer.borrowSegment();
    long sum = 0;
    for (int i = 0, length = buffer.intLength(); i < length; i++) {
      sum += values.getAtIndex(JAVA_BYTE, i);
    }
    return sum;
  }

  @Override
  public long borrow(byte[] values, ToLongFunction<Int8Buffer> loop) {
    return Int8Buffer.borrow(values, loop::applyAsLong);
  }

  @Override
  MemorySegment segment(byte[] values) {
    return MemorySegment.ofArray(values);
  }

  @Override
  Int8Buffer adopt(byte[] values) {
    return Int8Buffer.adopt(values);
  }

  @Override
  Int8Buffer constant(byte[] values) {
    return Int8Buffer.constant(values);
  }

  @Override
  Int8Buffer reinterpret(Buffer bytes) {
    return Int8Buffer.reinterpret(bytes);
  }
}
