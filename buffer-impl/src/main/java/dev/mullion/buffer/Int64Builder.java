package dev.mullion.buffer;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;

/** The {@link BufferBuilder} of an {@link Int64Buffer}. */
public final class Int64Builder extends TypedBuilder<Int64Buffer, long[]> {
  Int64Builder(Backing backing, long offset, long length) {
    super(backing, offset, length, Long.BYTES);
  }

  @Override
  Element<Int64Buffer, Int64Builder, long[]> element() {
    return Int64Buffer.ELEMENT;
  }

  /** {@return an empty builder on the heap, with room for {@code capacity} values} */
  @CheckReturnValue
  public static Int64Builder allocate(long capacity) {
    return Int64Buffer.ELEMENT.newBuilder(null, capacity);
  }

  /**
   * {@return an empty builder on a page of the pool, with room for at least {@code capacity}
   * values}
   */
  @CheckReturnValue
  public static Int64Builder allocate(PagePool pool, long capacity) {
    return Int64Buffer.ELEMENT.newBuilder(requireNonNull(pool), capacity);
  }

  /** Appends a value. */
  public void add(long value) {
    long index = extend(1);
    memory.setLong(offset, index, value);
  }

  /** {@return the value at an index} */
  public long get(long index) {
    return memory.getLong(offset, checked(index));
  }

  /** Replaces the value at an index. */
  public void set(long index, long value) {
    memory.setLong(offset, checked(index), value);
  }

  /** Replaces every value. The length stays. */
  public void fill(long value) {
    if (!isEmpty()) {
      set(0, value);
      repeatFirst();
    }
  }
}
