package dev.mullion.buffer;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;

/** The {@link BufferBuilder} of an {@link Int8Buffer}. */
public final class Int8Builder extends TypedBuilder<Int8Buffer, byte[]> {
  Int8Builder(Backing backing, long offset, long length) {
    super(backing, offset, length, Byte.BYTES);
  }

  @Override
  Element<Int8Buffer, Int8Builder, byte[]> element() {
    return Int8Buffer.ELEMENT;
  }

  /** {@return an empty builder on the heap, with room for {@code capacity} values} */
  @CheckReturnValue
  public static Int8Builder allocate(long capacity) {
    return new Int8Builder(Int8Buffer.ELEMENT.allocate(null, capacity), 0, 0);
  }

  /**
   * {@return an empty builder on a page of the pool, with room for at least {@code capacity}
   * values}
   */
  @CheckReturnValue
  public static Int8Builder allocate(PagePool pool, long capacity) {
    return new Int8Builder(Int8Buffer.ELEMENT.allocate(requireNonNull(pool), capacity), 0, 0);
  }

  /** Appends a value. */
  public void add(byte value) {
    long at = extend(1, Byte.BYTES);
    memory.setByte(at, value);
  }

  /** Appends the little-endian bytes of a short. */
  public void addShort(short value) {
    long at = extend(Short.BYTES, Byte.BYTES);
    memory.setShort(at, value);
  }

  /** Appends the little-endian bytes of an int. */
  public void addInt(int value) {
    long at = extend(Integer.BYTES, Byte.BYTES);
    memory.setInt(at, value);
  }

  /** Appends the little-endian bytes of a long. */
  public void addLong(long value) {
    long at = extend(Long.BYTES, Byte.BYTES);
    memory.setLong(at, value);
  }

  /** Appends the little-endian bytes of a float. */
  public void addFloat(float value) {
    long at = extend(Float.BYTES, Byte.BYTES);
    memory.setFloat(at, value);
  }

  /** Appends the little-endian bytes of a double. */
  public void addDouble(double value) {
    long at = extend(Double.BYTES, Byte.BYTES);
    memory.setDouble(at, value);
  }

  /** {@return the value at an index} */
  public byte get(long index) {
    return memory.getByte(locate(index, Byte.BYTES));
  }

  /** Replaces the value at an index. */
  public void set(long index, byte value) {
    memory.setByte(locate(index, Byte.BYTES), value);
  }

  /** Replaces every value. The length stays. */
  public void fill(byte value) {
    if (!isEmpty()) {
      set(0, value);
      repeatFirst();
    }
  }
}
