package dev.mullion.buffer;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;

/** The {@link BufferBuilder} of an {@link Int16Buffer}. */
public final class Int16Builder extends TypedBuilder<Int16Buffer, short[]> {
  Int16Builder(Backing backing, long offset, long length) {
    super(backing, offset, length, Short.BYTES);
  }

  @Override
  Element<Int16Buffer, Int16Builder, short[]> element() {
    return Int16Buffer.ELEMENT;
  }

  /** {@return an empty builder on the heap, with room for {@code capacity} values} */
  @CheckReturnValue
  public static Int16Builder allocate(long capacity) {
    return Int16Buffer.ELEMENT.newBuilder(null, capacity);
  }

  /**
   * {@return an empty builder on a page of the pool, with room for at least {@code capacity}
   * values}
   */
  @CheckReturnValue
  public static Int16Builder allocate(PagePool pool, long capacity) {
    return Int16Buffer.ELEMENT.newBuilder(requireNonNull(pool), capacity);
  }

  /** Appends a value. */
  public void add(short value) {
    long index = extend(1);
    memory.setShort(offset, index, value);
  }

  /** {@return the value at an index} */
  public short get(long index) {
    return memory.getShort(offset, checked(index));
  }

  /** Replaces the value at an index. */
  public void set(long index, short value) {
    memory.setShort(offset, checked(index), value);
  }

  /** Replaces every value. The length stays. */
  public void fill(short value) {
    if (!isEmpty()) {
      set(0, value);
      repeatFirst();
    }
  }
}
