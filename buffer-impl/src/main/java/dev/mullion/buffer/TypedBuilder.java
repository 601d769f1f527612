package dev.mullion.buffer;

import com.google.errorprone.annotations.CheckReturnValue;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.util.Objects;

/**
 * The operations that all six builders have, for code that is generic in the element type.
 *
 * @param <B> the buffer that it builds, such as {@link Int64Buffer}
 * @param <A> its array, such as {@code long[]}
 */
public abstract sealed class TypedBuilder<B extends Buffer, A> extends BufferBuilder
    permits Int8Builder, Int16Builder, Int32Builder, Int64Builder, Float32Builder, Float64Builder {

  /** Small enough that the source of a fill stays in the first-level cache. */
  private static final long FILL_BLOCK_BYTES = 16 << 10;

  TypedBuilder(Backing backing, long offset, long length, int width) {
    super(backing, offset, length, width);
  }

  @Override
  abstract Element<B, ?, A> element();

  /** Appends every value of an array. */
  public final void addAll(A values) {
    addAll(values, 0, Array.getLength(values));
  }

  /** Appends {@code length} values of an array, starting at {@code from}. */
  public final void addAll(A values, int from, int length) {
    usable();
    Objects.checkFromIndexSize(from, length, Array.getLength(values));
    Element<B, ?, A> element = element();
    // A raw type lets the wrong array in, and the copy must not fail once the length has changed.
    A source = element.arrayType().cast(values);
    long first = extend(length);
    element.copyIn(source, from, memory, offset + bytes(first), length);
  }

  /** Appends every value of a buffer, which stays open. */
  public final void addAll(B values) {
    addAll(values, 0, values.length());
  }

  /** Appends {@code length} values of a buffer, starting at {@code from}. */
  public final void addAll(B values, long from, long length) {
    usable();
    Objects.checkFromIndexSize(from, length, values.length());
    try (Storage _ = values.hold()) {
      reserve(length);
      MemorySegment.copy(
          values.memory().segment,
          values.start() + bytes(from),
          memory.segment,
          end(),
          bytes(length));
      setLength(size() + length);
    }
  }

  /** {@return a copy of the values} */
  public final A toArray() {
    return element().toArray(memory, offset, length());
  }

  /** Consumes this builder and returns a buffer on the same memory, without a copy. */
  @CheckReturnValue
  public final B build() {
    usable();
    Backing mine = detach();
    if (mine == null) {
      throw ended();
    }
    return element().open(mine, offset, size());
  }

  /** Makes every value equal to the first. */
  final void repeatFirst() {
    long total = bytes(size());
    for (long done = bytes(1); done < total; ) {
      long size = Math.min(Math.min(done, FILL_BLOCK_BYTES), total - done);
      MemorySegment.copy(memory.segment, offset, memory.segment, offset + done, size);
      done += size;
    }
  }
}
