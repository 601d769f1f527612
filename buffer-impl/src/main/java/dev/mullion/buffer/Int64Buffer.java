package dev.mullion.buffer;

import com.google.errorprone.annotations.CheckReturnValue;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.PrimitiveIterator;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A {@link Buffer} of 64-bit integers. */
public final class Int64Buffer extends TypedBuffer<Int64Buffer, Int64Builder, long[]>
    implements Iterable<Long> {
  static final Element<Int64Buffer, Int64Builder, long[]> ELEMENT =
      new Element<>(
          ValueLayout.JAVA_LONG_UNALIGNED,
          3,
          long[]::new,
          Arrays::copyOfRange,
          MemorySegment::ofArray,
          long[].class,
          Int64Buffer::new,
          Int64Builder::new);

  private Int64Buffer(Lease lease, long place, long length) {
    super(lease, place, length);
  }

  @Override
  Element<Int64Buffer, Int64Builder, long[]> element() {
    return ELEMENT;
  }

  /** {@return a constant buffer with no values} */
  @CheckReturnValue
  public static Int64Buffer empty() {
    return constant(new long[0]);
  }

  /** {@return a buffer on a copy of the values} */
  @CheckReturnValue
  public static Int64Buffer of(long... values) {
    return adopt(values.clone());
  }

  /** {@return a buffer of the stream's values} */
  @CheckReturnValue
  public static Int64Buffer from(LongStream values) {
    return adopt(values.toArray());
  }

  /** {@return a buffer that takes the array over} The caller must not use the array again. */
  @CheckReturnValue
  public static Int64Buffer adopt(long[] values) {
    return Sources.adopt(ELEMENT, values);
  }

  /** {@return an uncounted buffer on an array that nobody will write} */
  @CheckReturnValue
  public static Int64Buffer constant(long[] values) {
    return Sources.constant(ELEMENT, values);
  }

  /** {@return a buffer of zeroes} Up to 8 MiB, it is a window on one shared page. */
  @CheckReturnValue
  public static Int64Buffer zeroed(long length) {
    return Sources.zeroed(ELEMENT, length);
  }

  /**
   * {@return a buffer on someone else's memory} It takes the pin over, and closes it once: after
   * the last handle, or at once if it refuses the segment, as it does a thread-confined one.
   */
  @CheckReturnValue
  public static Int64Buffer foreign(MemorySegment segment, AutoCloseable pin) {
    return Sources.foreign(ELEMENT, segment, pin);
  }

  /** {@return a buffer on someone else's memory, which needs no release} */
  @CheckReturnValue
  public static Int64Buffer foreign(MemorySegment segment) {
    return foreign(segment, () -> {});
  }

  /**
   * Lends an array to {@code use} without a copy, and returns its result. The lent handle is closed
   * on return. Any other handle or cursor that is still open is closed too, and the call throws
   * {@link IllegalStateException}.
   */
  public static <R extends @Nullable Object> R borrow(long[] values, Function<Int64Buffer, R> use) {
    return Sources.borrow(ELEMENT, values, use);
  }

  /** {@return a new handle on the same bytes, at any alignment} Their number must divide. */
  @CheckReturnValue
  public static Int64Buffer reinterpret(Buffer source) {
    return Sources.reinterpret(ELEMENT, source);
  }

  /** {@return the value at an index} */
  public long get(int index) {
    return memory().getLong(start(), checked(index));
  }

  /** {@return the value at an index} */
  public long get(long index) {
    return memory().getLong(start(), checked(index));
  }

  /** {@return the values, read through this handle, which has to stay open} */
  public LongStream stream() {
    return Streams.ofLongs(new Emitter(), length());
  }

  /** {@return the values, read through this handle, which has to stay open} */
  @Override
  public PrimitiveIterator.OfLong iterator() {
    return length() <= Integer.MAX_VALUE ? new Values() : stream().iterator();
  }

  private final class Emitter implements Streams.Source<LongConsumer> {
    @Override
    public void emit(long index, LongConsumer action) {
      action.accept(get(index));
    }

    @Override
    public void emit(long from, long to, LongConsumer action) {
      for (long i = from; i < to; i++) {
        action.accept(get(i));
      }
    }
  }

  private final class Values extends Positions implements PrimitiveIterator.OfLong {
    Values() {
      super((int) Int64Buffer.this.length);
    }

    @Override
    public long nextLong() {
      return get(advance());
    }
  }
}
