package dev.mullion.buffer;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;

/** The {@link BufferBuilder} of a {@link Float32Buffer}. */
public final class Float32Builder extends TypedBuilder<Float32Buffer, float[]> {
  Float32Builder(Backing backing, long offset, long length) {
    super(backing, offset, length, Float.BYTES);
  }

  @Override
  Element<Float32Buffer, Float32Builder, float[]> element() {
    return Float32Buffer.ELEMENT;
  }

  /** {@return an empty builder on the heap, with room for {@code capacity} values} */
  @CheckReturnValue
  public static Float32Builder allocate(long capacity) {
    return Float32Buffer.ELEMENT.newBuilder(null, capacity);
  }

  /**
   * {@return an empty builder on a page of the pool, with room for at least {@code capacity}
   * values}
   */
  @CheckReturnValue
  public static Float32Builder allocate(PagePool pool, long capacity) {
    return Float32Buffer.ELEMENT.newBuilder(requireNonNull(pool), capacity);
  }

  /** Appends a value. */
  public void add(float value) {
    long index = extend(1);
    memory.setFloat(offset, index, value);
  }

  /** {@return the value at an index} */
  public float get(long index) {
    return memory.getFloat(offset, checked(index));
  }

  /** Replaces the value at an index. */
  public void set(long index, float value) {
    memory.setFloat(offset, checked(index), value);
  }

  /** Replaces every value. The length stays. */
  public void fill(float value) {
    if (!isEmpty()) {
      set(0, value);
      repeatFirst();
    }
  }
}
