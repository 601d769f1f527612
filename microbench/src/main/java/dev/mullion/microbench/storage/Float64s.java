package dev.mullion.microbench.storage;

import static java.lang.foreign.ValueLayout.JAVA_DOUBLE_UNALIGNED;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Float64Buffer;
import java.lang.foreign.MemorySegment;
import java.util.function.ToLongFunction;

/** The loops over {@code double} values. */
public final class Float64s extends Element<double[], Float64Buffer> {
  private final double[] block = new double[BLOCK];

  @Override
  public double[] array(int length) {
    double[] values = new double[length];
    for (int i = 0; i < length; i++) {
      values[i] = value(i);
    }
    return values;
  }

  @Override
  public long sum(double[] values) {
    return sum(values, values.length);
  }

  private static long sum(double[] values, int length) {
    double sum = 0;
    for (int i = 0; i < length; i++) {
      sum += values[i];
    }
    return (long) sum;
  }

  @Override
  public ToLongFunction<Float64Buffer> loop(Way way) {
    return switch (way) {
      case GET_INT -> Float64s::byInt;
      case GET_LONG -> Float64s::byLong;
      case UNTIL_LENGTH -> Float64s::untilLength;
      case ITERATOR -> Float64s::byIterator;
      case STREAM -> buffer -> (long) buffer.stream().reduce(0, Double::sum);
      case COPY_TO -> this::byCopy;
      case SEGMENT -> Float64s::bySegment;
    };
  }

  private static long byInt(Float64Buffer buffer) {
    double sum = 0;
    for (int i = 0, length = buffer.intLength(); i < length; i++) {
      sum += buffer.get(i);
    }
    return (long) sum;
  }

  private static long byLong(Float64Buffer buffer) {
    double sum = 0;
    for (long i = 0, length = buffer.length(); i < length; i++) {
      sum += buffer.get(i);
    }
    return (long) sum;
  }

  private static long untilLength(Float64Buffer buffer) {
    double sum = 0;
    for (int i = 0; i < buffer.length(); i++) {
      sum += buffer.get(i);
    }
    return (long) sum;
  }

  private static long byIterator(Float64Buffer buffer) {
    double sum = 0;
    for (var values = buffer.iterator(); values.hasNext(); ) {
      sum += values.nextDouble();
    }
    return (long) sum;
  }

  private long byCopy(Float64Buffer buffer) {
    long sum = 0;
    for (long from = 0; from < buffer.length(); from += BLOCK) {
      int length = (int) Math.min(BLOCK, buffer.length() - from);
      buffer.copyTo(from, block, 0, length);
      sum += sum(block, length);
    }
    return sum;
  }

  private static long bySegment(Float64Buffer buffer) {
    MemorySegment values = buffer.borrowSegment();
    double sum = 0;
    for (int i = 0, length = buffer.intLength(); i < length; i++) {
      sum += values.getAtIndex(JAVA_DOUBLE_UNALIGNED, i);
    }
    return (long) sum;
  }

  @Override
  public long borrow(double[] values, ToLongFunction<Float64Buffer> loop) {
    return Float64Buffer.borrow(values, loop::applyAsLong);
  }

  @Override
  MemorySegment segment(double[] values) {
    return MemorySegment.ofArray(values);
  }

  @Override
  Float64Buffer adopt(double[] values) {
    return Float64Buffer.adopt(values);
  }

  @Override
  Float64Buffer constant(double[] values) {
    return Float64Buffer.constant(values);
  }

  @Override
  Float64Buffer reinterpret(Buffer bytes) {
    return Float64Buffer.reinterpret(bytes);
  }
}
