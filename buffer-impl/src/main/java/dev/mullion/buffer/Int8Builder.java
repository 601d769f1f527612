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
    return Int8Buffer.ELEMENT.newBuilder(null, capacity);
  }

  /**
   * {@return an empty builder on a page of the pool, with room for at least {@code capacity}
   * values}
   */
  @CheckReturnValue
  public static Int8Builder allocate(PagePool pool, long capacity) {
    return Int8Buffer.ELEMENT.newBuilder(requireNonNull(pool), capacity);
  }

  /** Appends a value. */
  public void add(byte value) {
    long index = extend(1);
    memory.setByte(offset, index, value);
  }

  /** Appends the little-endian bytes of a short. */
  public void addShort(short value) {
    long index = extend(Short.BYTES);
    memory.setShort(offset + index, 0, value);
  }

  /** Appends the little-endian bytes of an int. */
  public void addInt(int value) {
    long index = extend(Integer.BYTES);
    memory.setInt(offset + index, 0, value);
  }

  /** Appends the little-endian bytes of a long. */
  public void addLong(long value) {
    long index = extend(Long.BYTES);
    memory.setLong(offset + index, 0, value);
  }

  /** Appends the little-endian bytes of a float. */
  public void addFloat(float value) {
    long index = extend(Float.BYTES);
    memory.setFloat(offset + index, 0, value);
  }

  /** Appends the little-endian bytes of a double. */
  public void addDouble(double value) {
    long index = extend(Double.BYTES);
    memory.setDouble(offset + index, 0, value);
  }

  /** {@return the value at an index} */
  public byte get(long index) {
    return memory.getByte(offset, checked(index));
  }

  /** Replaces the value at an index. */
  public void set(long index, byte value) {
    memory.setByte(offset, checked(index), value);
  }

  /** Replaces every value. The length stays. */
  public void fill(byte value) {
    if (!isEmpty()) {
      set(0, value);
      repeatFirst();
    }
  }
}
