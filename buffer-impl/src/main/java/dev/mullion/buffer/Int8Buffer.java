package dev.mullion.buffer;

import com.google.errorprone.annotations.CheckReturnValue;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A {@link Buffer} of 8-bit integers. */
public final class Int8Buffer extends TypedBuffer<Int8Buffer, Int8Builder, byte[]>
    implements Iterable<Integer> {
  static final Element<Int8Buffer, Int8Builder, byte[]> ELEMENT =
      new Element<>(
          ValueLayout.JAVA_BYTE,
          0,
          byte[]::new,
          Arrays::copyOfRange,
          MemorySegment::ofArray,
          byte[].class,
          Int8Buffer::new,
          Int8Builder::new);

  private Int8Buffer(Lease lease, long place, long length) {
    super(lease, place, length);
  }

  @Override
  Element<Int8Buffer, Int8Builder, byte[]> element() {
    return ELEMENT;
  }

  /** {@return a constant buffer with no values} */
  @CheckReturnValue
  public static Int8Buffer empty() {
    return constant(new byte[0]);
  }

  /** {@return a buffer on a copy of the values} */
  @CheckReturnValue
  public static Int8Buffer of(byte... values) {
    return adopt(values.clone());
  }

  /** {@return a buffer of the stream's values, which must each fit a byte} */
  @CheckReturnValue
  public static Int8Buffer from(IntStream values) {
    Int8Builder builder = Int8Builder.allocate(0);
    values.forEachOrdered(value -> builder.add((byte) ELEMENT.checkedValue(value)));
    return builder.build();
  }

  /** {@return a buffer that takes the array over} The caller must not use the array again. */
  @CheckReturnValue
  public static Int8Buffer adopt(byte[] values) {
    return Sources.adopt(ELEMENT, values);
  }

  /** {@return an uncounted buffer on an array that nobody will write} */
  @CheckReturnValue
  public static Int8Buffer constant(byte[] values) {
    return Sources.constant(ELEMENT, values);
  }

  /** {@return a buffer of zeroes} Up to 8 MiB, it is a window on one shared page. */
  @CheckReturnValue
  public static Int8Buffer zeroed(long length) {
    return Sources.zeroed(ELEMENT, length);
  }

  /**
   * {@return a buffer on someone else's memory} It takes the pin over, and closes it once: after
   * the last handle, or at once if it refuses the segment, as it does a thread-confined one.
   */
  @CheckReturnValue
  public static Int8Buffer foreign(MemorySegment segment, AutoCloseable pin) {
    return Sources.foreign(ELEMENT, segment, pin);
  }

  /** {@return a buffer on someone else's memory, which needs no release} */
  @CheckReturnValue
  public static Int8Buffer foreign(MemorySegment segment) {
    return foreign(segment, () -> {});
  }

  /**
   * Lends an array to {@code use} without a copy, and returns its result. The lent handle is closed
   * on return. Any other handle or cursor that is still open is closed too, and the call throws
   * {@link IllegalStateException}.
   */
  public static <R extends @Nullable Object> R borrow(byte[] values, Function<Int8Buffer, R> use) {
    return Sources.borrow(ELEMENT, values, use);
  }

  /** {@return a new handle on the same bytes, at any alignment} Their number must divide. */
  @CheckReturnValue
  public static Int8Buffer reinterpret(Buffer source) {
    return Sources.reinterpret(ELEMENT, source);
  }

  /**
   * {@return a read-only mapping of a whole file of any size} It is unmapped at the last close. The
   * file must not change meanwhile.
   */
  @CheckReturnValue
  public static Int8Buffer map(Path file) throws IOException {
    return Sources.map(ELEMENT, file);
  }

  /** {@return the value at an index} */
  public byte get(int index) {
    return memory().getByte(start(), checked(index));
  }

  /** {@return the value at an index} */
  public byte get(long index) {
    return memory().getByte(start(), checked(index));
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

  /** {@return the little-endian short that starts at any byte} */
  public short getShortAt(long byteOffset) {
    return memory().getShort(locateBytes(byteOffset, Short.BYTES), 0);
  }

  /** {@return the little-endian int that starts at any byte} */
  public int getIntAt(long byteOffset) {
    return memory().getInt(locateBytes(byteOffset, Integer.BYTES), 0);
  }

  /** {@return the little-endian long that starts at any byte} */
  public long getLongAt(long byteOffset) {
    return memory().getLong(locateBytes(byteOffset, Long.BYTES), 0);
  }

  /** {@return the little-endian float that starts at any byte} */
  public float getFloatAt(long byteOffset) {
    return memory().getFloat(locateBytes(byteOffset, Float.BYTES), 0);
  }

  /** {@return the little-endian double that starts at any byte} */
  public double getDoubleAt(long byteOffset) {
    return memory().getDouble(locateBytes(byteOffset, Double.BYTES), 0);
  }

  /**
   * Compares two ranges of bytes without making a handle.
   *
   * @return the index, counted from the start of the ranges, of the first byte that differs; the
   *     shorter length if one range is a prefix of the other; or -1 if they are equal
   */
  public long mismatch(long from, long length, Int8Buffer other, long otherFrom, long otherLength) {
    Objects.checkFromIndexSize(from, length, length());
    Objects.checkFromIndexSize(otherFrom, otherLength, other.length());
    return mismatchBytes(from, length, other, otherFrom, otherLength);
  }

  private long locateBytes(long from, int width) {
    return start() + Objects.checkFromIndexSize(from, width, length());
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
      super((int) Int8Buffer.this.length);
    }

    @Override
    public int nextInt() {
      return get(advance());
    }
  }
}
