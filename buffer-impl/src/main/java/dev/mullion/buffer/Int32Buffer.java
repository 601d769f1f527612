package dev.mullion.buffer;

import com.google.errorprone.annotations.CheckReturnValue;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.PrimitiveIterator;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A {@link Buffer} of 32-bit integers. */
public final class Int32Buffer extends TypedBuffer<Int32Buffer, Int32Builder, int[]>
    implements Iterable<Integer> {
  static final Element<Int32Buffer, Int32Builder, int[]> ELEMENT =
      new Element<>(
          ValueLayout.JAVA_INT_UNALIGNED,
          2,
          int[]::new,
          Arrays::copyOfRange,
          MemorySegment::ofArray,
          int[].class,
          Int32Buffer::new,
          Int32Builder::new);

  private Int32Buffer(Lease lease, long place, long length) {
    super(lease, place, length);
  }

  @Override
  Element<Int32Buffer, Int32Builder, int[]> element() {
    return ELEMENT;
  }

  /** {@return a constant buffer with no values} */
  @CheckReturnValue
  public static Int32Buffer empty() {
    return constant(new int[0]);
  }

  /** {@return a buffer on a copy of the values} */
  @CheckReturnValue
  public static Int32Buffer of(int... values) {
    return adopt(values.clone());
  }

  /** {@return a buffer of the stream's values} */
  @CheckReturnValue
  public static Int32Buffer from(IntStream values) {
    return adopt(values.toArray());
  }

  /** {@return a buffer that takes the array over} The caller must not use the array again. */
  @CheckReturnValue
  public static Int32Buffer adopt(int[] values) {
    return Sources.adopt(ELEMENT, values);
  }

  /** {@return an uncounted buffer on an array that nobody will write} */
  @CheckReturnValue
  public static Int32Buffer constant(int[] values) {
    return Sources.constant(ELEMENT, values);
  }

  /** {@return a buffer of zeroes} Up to 8 MiB, it is a window on one shared page. */
  @CheckReturnValue
  public static Int32Buffer zeroed(long length) {
    return Sources.zeroed(ELEMENT, length);
  }

  /**
   * {@return a buffer on someone else's memory} It takes the pin over, and closes it once: after
   * the last handle, or at once if it refuses the segment, as it does a thread-confined one.
   */
  @CheckReturnValue
  public static Int32Buffer foreign(MemorySegment segment, AutoCloseable pin) {
    return Sources.foreign(ELEMENT, segment, pin);
  }

  /** {@return a buffer on someone else's memory, which needs no release} */
  @CheckReturnValue
  public static Int32Buffer foreign(MemorySegment segment) {
    return foreign(segment, () -> {});
  }

  /**
   * Lends an array to {@code use} without a copy, and returns its result. The lent handle is closed
   * on return. Any other handle or cursor that is still open is closed too, and the call throws
   * {@link IllegalStateException}.
   */
  public static <R extends @Nullable Object> R borrow(int[] values, Function<Int32Buffer, R> use) {
    return Sources.borrow(ELEMENT, values, use);
  }

  /** {@return a new handle on the same bytes, at any alignment} Their number must divide. */
  @CheckReturnValue
  public static Int32Buffer reinterpret(Buffer source) {
    return Sources.reinterpret(ELEMENT, source);
  }

  /** {@return the value at an index} */
  public int get(int index) {
    return memory().getInt(start(), checked(index));
  }

  /** {@return the value at an index} */
  public int get(long index) {
    return memory().getInt(start(), checked(index));
  }

  /** {@return the values, read through this handle, which has to stay open} */
  public IntStream stream() {
    return Streams.ofInts(new Emitter(), length());
  }

  /** {@return the values, read through this handle, which has to stay open} */
  @Override
  public PrimitiveIterator.OfInt iterator() {
    return length() <= Integer.MAX_VALUE ? new Values() : stream().iterator();
  }

  private final class Emitter implements Streams.Source<IntConsumer> {
    @Override
    public void emit(long index, IntConsumer action) {
      action.accept(get(index));
    }

    @Override
    public void emit(long from, long to, IntConsumer action) {
      for (long i = from; i < to; i++) {
        action.accept(get(i));
      }
    }
  }

  private final class Values extends Positions implements PrimitiveIterator.OfInt {
    Values() {
      super((int) Int32Buffer.this.length);
    }

    @Override
    public int nextInt() {
      return get(advance());
    }
  }
}
