package dev.mullion.microbench.storage;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT_UNALIGNED;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Float32Buffer;
import java.lang.foreign.MemorySegment;
import java.util.function.ToLongFunction;

/** The loops over {@code float} values. */
public final class Float32s extends Element<float[], Float32Buffer> {
  private final float[] block = new float[BLOCK];

  @Override
  public float[] array(int length) {
    float[] values = new float[length];
    for (int i = 0; i < length; i++) {
      values[i] = value(i);
    }
    return values;
  }

  @Override
  public long sum(float[] values) {
    return sum(values, values.length);
  }

  private static long sum(float[] values, int length) {
    double sum = 0;
    for (int i = 0; i < length; i++) {
      sum += values[i];
    }
    return (long) sum;
  }

  @Override
  public ToLongFunction<Float32Buffer> loop(Way way) {
    return switch (way) {
      case GET_INT -> Float32s::byInt;
      case GET_LONG -> Float32s::byLong;
      case UNTIL_LENGTH -> Float32s::untilLength;
      case ITERATOR -> Float32s::byIterator;
      case STREAM -> buffer -> (long) buffer.stream().reduce(0, Double::sum);
      case COPY_TO -> this::byCopy;
      case SEGMENT -> Float32s::bySegment;
    };
  }

  private static long byInt(Float32Buffer buffer) {
    double sum = 0;
    for (int i = 0, length = buffer.intLength(); i < length; i++) {
      sum += buffer.get(i);
    }
    return (long) sum;
  }

  private static long byLong(Float32Buffer buffer) {
    double sum = 0;
    for (long i = 0, length = buffer.length(); i < length; i++) {
      sum += buffer.get(i);
    }
    return (long) sum;
  }

  private static long untilLength(Float32Buffer buffer) {
    double sum = 0;
    for (int i = 0; i < buffer.length(); i++) {
      sum += buffer.get(i);
    }
    return (long) sum;
  }

  private static long byIterator(Float32Buffer buffer) {
    double sum = 0;
    for (var values = buffer.iterator(); values.hasNext(); ) {
      sum += values.nextDouble();
    }
    return (long) sum;
  }

  private long byCopy(Float32Buffer buffer) {
    long sum = 0;
    for (long from = 0; from < buffer.length(); from += BLOCK) {
      int length = (int) Math.min(BLOCK, buffer.length() - from);
      buffer.copyTo(from, block, 0, length);
      sum += sum(block, length);
    }
    return sum;
  }

  private static long bySegment(Float32Buffer buffer) {
    MemorySegment values = buffer.borrowSegment();
    double sum = 0;
    for (int i = 0, length = buffer.intLength(); i < length; i++) {
      sum += values.getAtIndex(JAVA_FLOAT_UNALIGNED, i);
    }
    return (long) sum;
  }

  @Override
  public long borrow(float[] values, ToLongFunction<Float32Buffer> loop) {
    return Float32Buffer.borrow(values, loop::applyAsLong);
  }

  @Override
  MemorySegment segment(float[] values) {
    return MemorySegment.ofArray(values);
  }

  @Override
  Float32Buffer adopt(float[] values) {
    return Float32Buffer.adopt(values);
  }

  @Override
  Float32Buffer constant(float[] values) {
    return Float32Buffer.constant(values);
  }

  @Override
  Float32Buffer reinterpret(Buffer bytes) {
    return Float32Buffer.reinterpret(bytes);
  }
}
