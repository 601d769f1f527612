package dev.mullion.microbench.storage;

import dev.mullion.buffer.Buffer;
import java.lang.foreign.MemorySegment;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * One element type: how to make its buffers, and a summing loop for each way to read them. The
 * loops are written out for each type because users' loops are, and the JIT profiles each alone.
 *
 * @param <A> the array type
 * @param <B> the buffer type
 */
public abstract class Element<A, B extends Buffer> {
  /** The most values that {@link Way#COPY_TO} copies at once. */
  static final int BLOCK = 1024;

  /** The values that {@link #array} holds. They fit every type, and so add up exactly. */
  static byte value(int index) {
    return (byte) ((index * 7 + (index >> 7) + 1) & 127);
  }

  /** What the first {@code length} values add up to. */
  public static long sumOfValues(int length) {
    return IntStream.range(0, length).mapToLong(Element::value).sum();
  }

  public abstract A array(int length);

  /** The bare loop over an array. */
  public abstract long sum(A values);

  /** A loop for use by one thread. */
  public abstract ToLongFunction<B> loop(Way way);

  public abstract long borrow(A values, ToLongFunction<B> loop);

  abstract MemorySegment segment(A values);

  abstract B adopt(A values);

  abstract B constant(A values);

  abstract B reinterpret(Buffer bytes);

  /** This type's view of {@code bytes}, which it closes. */
  final B take(Buffer bytes) {
    try (bytes) {
      return reinterpret(bytes);
    }
  }

  /** A heap buffer of this type that holds a copy of any bytes. */
  final B copyOf(MemorySegment bytes) {
    A copy = array(Math.toIntExact(bytes.byteSize() / segment(array(1)).byteSize()));
    segment(copy).copyFrom(bytes);
    return adopt(copy);
  }
}
