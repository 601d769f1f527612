package dev.mullion.buffer;

import com.google.errorprone.annotations.CheckReturnValue;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.PrimitiveIterator;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** A {@link Buffer} of 32-bit floats. */
public final class Float32Buffer extends TypedBuffer<Float32Buffer, Float32Builder, float[]>
    implements Iterable<Double> {
  static final Element<Float32Buffer, Float32Builder, float[]> ELEMENT =
      new Element<>(
          ValueLayout.JAVA_FLOAT_UNALIGNED,
          2,
          float[]::new,
          Arrays::copyOfRange,
          MemorySegment::ofArray,
          float[].class,
          Float32Buffer::new,
          Float32Builder::new);

  private Float32Buffer(Lease lease, long place, long length) {
    super(lease, place, length);
  }

  @Override
  Element<Float32Buffer, Float32Builder, float[]> element() {
    return ELEMENT;
  }

  /** {@return a constant buffer with no values} */
  @CheckReturnValue
  public static Float32Buffer empty() {
    return constant(new float[0]);
  }

  /** {@return a buffer on a copy of the values} */
  @CheckReturnValue
  public static Float32Buffer of(float... values) {
    return adopt(values.clone());
  }

  /** {@return a buffer of the stream's values, each rounded to the nearest float} */
  @CheckReturnValue
  public static Float32Buffer from(DoubleStream values) {
    Float32Builder builder = Float32Builder.allocate(0);
    values.forEachOrdered(value -> builder.add((float) value));
    return builder.build();
  }

  /** {@return a buffer that takes the array over} The caller must not use the array again. */
  @CheckReturnValue
  public static Float32Buffer adopt(float[] values) {
    return Sources.adopt(ELEMENT, values);
  }

  /** {@return an uncounted buffer on an array that nobody will write} */
  @CheckReturnValue
  public static Float32Buffer constant(float[] values) {
    return Sources.constant(ELEMENT, values);
  }

  /** {@return a buffer of zeroes} Up to 8 MiB, it is a window on one shared page. */
  @CheckReturnValue
  public static Float32Buffer zeroed(long length) {
    return Sources.zeroed(ELEMENT, length);
  }

  /**
   * {@return a buffer on someone else's memory} It takes the pin over, and closes it once: after
   * the last handle, or at once if it refuses the segment, as it does a thread-confined one.
   */
  @CheckReturnValue
  public static Float32Buffer foreign(MemorySegment segment, AutoCloseable pin) {
    return Sources.foreign(ELEMENT, segment, pin);
  }

  /** {@return a buffer on someone else's memory, which needs no release} */
  @CheckReturnValue
  public static Float32Buffer foreign(MemorySegment segment) {
    return foreign(segment, () -> {});
  }

  /**
   * Lends an array to {@code use} without a copy, and returns its result. The lent handle is closed
   * on return. Any other handle or cursor that is still open is closed too, and the call throws
   * {@link IllegalStateException}.
   */
  public static <R extends @Nullable Object> R borrow(
      float[] values, Function<Float32Buffer, R> use) {
    return Sources.borrow(ELEMENT, values, use);
  }

  /** {@return a new handle on the same bytes, at any alignment} Their number must divide. */
  @CheckReturnValue
  public static Float32Buffer reinterpret(Buffer source) {
    return Sources.reinterpret(ELEMENT, source);
  }

  /** {@return the value at an index} */
  public float get(int index) {
    return memory().getFloat(start(), checked(index));
  }

  /** {@return the value at an index} */
  public float get(long index) {
    return memory().getFloat(start(), checked(index));
  }

  /** {@return the values, read through this handle, which has to stay open} */
  public DoubleStream stream() {
    return Streams.ofDoubles(new Emitter(), length());
  }

  /** {@return the values, read through this handle, which has to stay open} */
  @Override
  public PrimitiveIterator.OfDouble iterator() {
    return length() <= Integer.MAX_VALUE ? new Values() : stream().iterator();
  }

  private final class Emitter implements Streams.Source<DoubleConsumer> {
    @Override
    public void emit(long index, DoubleConsumer action) {
      action.accept(get(index));
    }

    @Override
    public void emit(long from, long to, DoubleConsumer action) {
      for (long i = from; i < to; i++) {
        action.accept(get(i));
      }
    }
  }

  private final class Values extends Positions implements PrimitiveIterator.OfDouble {
    Values() {
      super((int) Float32Buffer.this.length);
    }

    @Override
    public double nextDouble() {
      return get(advance());
    }
  }
}
