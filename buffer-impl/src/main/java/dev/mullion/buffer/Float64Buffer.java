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

/** A {@link Buffer} of 64-bit floats. */
public final class Float64Buffer extends TypedBuffer<Float64Buffer, Float64Builder, double[]>
    implements Iterable<Double> {
  static final Element<Float64Buffer, Float64Builder, double[]> ELEMENT =
      new Element<>(
          ValueLayout.JAVA_DOUBLE_UNALIGNED,
          3,
          double[]::new,
          Arrays::copyOfRange,
          MemorySegment::ofArray,
          double[].class,
          Float64Buffer::new,
          Float64Builder::new);

  private Float64Buffer(Lease lease, long place, long length) {
    super(lease, place, length);
  }

  @Override
  Element<Float64Buffer, Float64Builder, double[]> element() {
    return ELEMENT;
  }

  /** {@return a constant buffer with no values} */
  @CheckReturnValue
  public static Float64Buffer empty() {
    return constant(new double[0]);
  }

  /** {@return a buffer on a copy of the values} */
  @CheckReturnValue
  public static Float64Buffer of(double... values) {
    return adopt(values.clone());
  }

  /** {@return a buffer of the stream's values} */
  @CheckReturnValue
  public static Float64Buffer from(DoubleStream values) {
    return adopt(values.toArray());
  }

  /** {@return a buffer that takes the array over} The caller must not use the array again. */
  @CheckReturnValue
  public static Float64Buffer adopt(double[] values) {
    return Sources.adopt(ELEMENT, values);
  }

  /** {@return an uncounted buffer on an array that nobody will write} */
  @CheckReturnValue
  public static Float64Buffer constant(double[] values) {
    return Sources.constant(ELEMENT, values);
  }

  /** {@return a buffer of zeroes} Up to 8 MiB, it is a window on one shared page. */
  @CheckReturnValue
  public static Float64Buffer zeroed(long length) {
    return Sources.zeroed(ELEMENT, length);
  }

  /**
   * {@return a buffer on someone else's memory} It takes the pin over, and closes it once: after
   * the last handle, or at once if it refuses the segment, as it does a thread-confined one.
   */
  @CheckReturnValue
  public static Float64Buffer foreign(MemorySegment segment, AutoCloseable pin) {
    return Sources.foreign(ELEMENT, segment, pin);
  }

  /** {@return a buffer on someone else's memory, which needs no release} */
  @CheckReturnValue
  public static Float64Buffer foreign(MemorySegment segment) {
    return foreign(segment, () -> {});
  }

  /**
   * Lends an array to {@code use} without a copy, and returns its result. The lent handle is closed
   * on return. Any other handle or cursor that is still open is closed too, and the call throws
   * {@link IllegalStateException}.
   */
  public static <R extends @Nullable Object> R borrow(
      double[] values, Function<Float64Buffer, R> use) {
    return Sources.borrow(ELEMENT, values, use);
  }

  /** {@return a new handle on the same bytes, at any alignment} Their number must divide. */
  @CheckReturnValue
  public static Float64Buffer reinterpret(Buffer source) {
    return Sources.reinterpret(ELEMENT, source);
  }

  /** {@return the value at an index} */
  public double get(int index) {
    return memory().getDouble(start(), checked(index));
  }

  /** {@return the value at an index} */
  public double get(long index) {
    return memory().getDouble(start(), checked(index));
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
      super((int) Float64Buffer.this.length);
    }

    @Override
    public double nextDouble() {
      return get(advance());
    }
  }
}
