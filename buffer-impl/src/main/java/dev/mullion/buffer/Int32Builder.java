package dev.mullion.buffer;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;

/** The {@link BufferBuilder} of an {@link Int32Buffer}. */
public final class Int32Builder extends TypedBuilder<Int32Buffer, int[]> {
  Int32Builder(Backing backing, long offset, long length) {
    super(backing, offset, length, Integer.BYTES);
  }

  @Override
  Element<Int32Buffer, Int32Builder, int[]> element() {
    return Int32Buffer.ELEMENT;
  }

  /** {@return an empty builder on the heap, with room for {@code capacity} values} */
  @CheckReturnValue
  public static Int32Builder allocate(long capacity) {
    return Int32Buffer.ELEMENT.newBuilder(null, capacity);
  }

  /**
   * {@return an empty builder on a page of the pool, with room for at least {@code capacity}
   * values}
   */
  @CheckReturnValue
  public static Int32Builder allocate(PagePool pool, long capacity) {
    return Int32Buffer.ELEMENT.newBuilder(requireNonNull(pool), capacity);
  }

  /** Appends a value. */
  public void add(int value) {
    long index = extend(1);
    memory.setInt(offset, index, value);
  }

  /** {@return the value at an index} */
  public int get(long index) {
    return memory.getInt(offset, checked(index));
  }

  /** Replaces the value at an index. */
  public void set(long index, int value) {
    memory.setInt(offset, checked(index), value);
  }

  /** Replaces every value. The length stays. */
  public void fill(int value) {
    if (!isEmpty()) {
      set(0, value);
      repeatFirst();
    }
  }
}
