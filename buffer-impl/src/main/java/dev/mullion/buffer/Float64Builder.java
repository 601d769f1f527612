package dev.mullion.buffer;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;

/** The {@link BufferBuilder} of a {@link Float64Buffer}. */
public final class Float64Builder extends TypedBuilder<Float64Buffer, double[]> {
  Float64Builder(Backing backing, long offset, long length) {
    super(backing, offset, length, Double.BYTES);
  }

  @Override
  Element<Float64Buffer, Float64Builder, double[]> element() {
    return Float64Buffer.ELEMENT;
  }

  /** {@return an empty builder on the heap, with room for {@code capacity} values} */
  @CheckReturnValue
  public static Float64Builder allocate(long capacity) {
    return Float64Buffer.ELEMENT.newBuilder(null, capacity);
  }

  /**
   * {@return an empty builder on a page of the pool, with room for at least {@code capacity}
   * values}
   */
  @CheckReturnValue
  public static Float64Builder allocate(PagePool pool, long capacity) {
    return Float64Buffer.ELEMENT.newBuilder(requireNonNull(pool), capacity);
  }

  /** Appends a value. */
  public void add(double value) {
    long index = extend(1);
    memory.setDouble(offset, index, value);
  }

  /** {@return the value at an index} */
  public double get(long index) {
    return memory.getDouble(offset, checked(index));
  }

  /** Replaces the value at an index. */
  public void set(long index, double value) {
    memory.setDouble(offset, checked(index), value);
  }

  /** Replaces every value. The length stays. */
  public void fill(double value) {
    if (!isEmpty()) {
      set(0, value);
      repeatFirst();
    }
  }
}
