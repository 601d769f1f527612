package dev.mullion.contract;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Float32Buffer;
import dev.mullion.buffer.Float32Builder;
import dev.mullion.buffer.Float64Buffer;
import dev.mullion.buffer.Float64Builder;
import dev.mullion.buffer.Int16Buffer;
import dev.mullion.buffer.Int16Builder;
import dev.mullion.buffer.Int32Buffer;
import dev.mullion.buffer.Int32Builder;
import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int64Builder;
import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.Int8Builder;
import dev.mullion.buffer.PagePool;
import dev.mullion.buffer.TypedBuffer;
import dev.mullion.buffer.TypedBuilder;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;

/** One element type, and those of its methods that name the primitive. Values are boxed. */
record Type<B extends TypedBuffer<B, W, A>, W extends TypedBuilder<B, A>, A>(
    ValueLayout layout,
    Supplier<B> empty,
    Function<A, B> of,
    Function<A, B> adopt,
    Function<A, B> constant,
    LongFunction<B> zeroed,
    BiFunction<MemorySegment, AutoCloseable, B> foreign,
    Function<MemorySegment, B> unpinned,
    BiFunction<A, Function<B, Object>, Object> borrow,
    Function<Buffer, B> reinterpret,
    BiFunction<B, Long, Number> get,
    BiFunction<B, Integer, Number> getByInt,
    Function<B, BaseStream<? extends Number, ?>> stream,
    UnaryOperator<B> restream,
    LongFunction<W> allocate,
    BiFunction<PagePool, Long, W> allocateIn,
    BiFunction<W, Long, Number> read,
    Setter<W> set,
    BiConsumer<W, Number> add,
    BiConsumer<W, Number> fill) {

  static final List<Type<?, ?, ?>> ALL =
      List.of(
          new Type<Int8Buffer, Int8Builder, byte[]>(
              ValueLayout.JAVA_BYTE,
              Int8Buffer::empty,
              Int8Buffer::of,
              Int8Buffer::adopt,
              Int8Buffer::constant,
              Int8Buffer::zeroed,
              Int8Buffer::foreign,
              Int8Buffer::foreign,
              Int8Buffer::borrow,
              Int8Buffer::reinterpret,
              Int8Buffer::get,
              Int8Buffer::get,
              Int8Buffer::stream,
              buffer -> Int8Buffer.from(buffer.stream()),
              Int8Builder::allocate,
              Int8Builder::allocate,
              Int8Builder::get,
              (builder, index, value) -> builder.set(index, value.byteValue()),
              (builder, value) -> builder.add(value.byteValue()),
              (builder, value) -> builder.fill(value.byteValue())),
          new Type<Int16Buffer, Int16Builder, short[]>(
              ValueLayout.JAVA_SHORT_UNALIGNED,
              Int16Buffer::empty,
              Int16Buffer::of,
              Int16Buffer::adopt,
              Int16Buffer::constant,
              Int16Buffer::zeroed,
              Int16Buffer::foreign,
              Int16Buffer::foreign,
              Int16Buffer::borrow,
              Int16Buffer::reinterpret,
              Int16Buffer::get,
              Int16Buffer::get,
              Int16Buffer::stream,
              buffer -> Int16Buffer.from(buffer.stream()),
              Int16Builder::allocate,
              Int16Builder::allocate,
              Int16Builder::get,
              (builder, index, value) -> builder.set(index, value.shortValue()),
              (builder, value) -> builder.add(value.shortValue()),
              (builder, value) -> builder.fill(value.shortValue())),
          new Type<Int32Buffer, Int32Builder, int[]>(
              ValueLayout.JAVA_INT_UNALIGNED,
              Int32Buffer::empty,
              Int32Buffer::of,
              Int32Buffer::adopt,
              Int32Buffer::constant,
              Int32Buffer::zeroed,
              Int32Buffer::foreign,
              Int32Buffer::foreign,
              Int32Buffer::borrow,
              Int32Buffer::reinterpret,
              Int32Buffer::get,
              Int32Buffer::get,
              Int32Buffer::stream,
              buffer -> Int32Buffer.from(buffer.stream()),
              Int32Builder::allocate,
              Int32Builder::allocate,
              Int32Builder::get,
              (builder, index, value) -> builder.set(index, value.intValue()),
              (builder, value) -> builder.add(value.intValue()),
              (builder, value) -> builder.fill(value.intValue())),
          new Type<Int64Buffer, Int64Builder, long[]>(
              ValueLayout.JAVA_LONG_UNALIGNED,
              Int64Buffer::empty,
              Int64Buffer::of,
              Int64Buffer::adopt,
              Int64Buffer::constant,
              Int64Buffer::zeroed,
              Int64Buffer::foreign,
              Int64Buffer::foreign,
              Int64Buffer::borrow,
              Int64Buffer::reinterpret,
              Int64Buffer::get,
              Int64Buffer::get,
              Int64Buffer::stream,
              buffer -> Int64Buffer.from(buffer.stream()),
              Int64Builder::allocate,
              Int64Builder::allocate,
              Int64Builder::get,
              (builder, index, value) -> builder.set(index, value.longValue()),
              (builder, value) -> builder.add(value.longValue()),
              (builder, value) -> builder.fill(value.longValue())),
          new Type<Float32Buffer, Float32Builder, float[]>(
              ValueLayout.JAVA_FLOAT_UNALIGNED,
              Float32Buffer::empty,
              Float32Buffer::of,
              Float32Buffer::adopt,
              Float32Buffer::constant,
              Float32Buffer::zeroed,
              Float32Buffer::foreign,
              Float32Buffer::foreign,
              Float32Buffer::borrow,
              Float32Buffer::reinterpret,
              Float32Buffer::get,
              Float32Buffer::get,
              Float32Buffer::stream,
              buffer -> Float32Buffer.from(buffer.stream()),
              Float32Builder::allocate,
              Float32Builder::allocate,
              Float32Builder::get,
              (builder, index, value) -> builder.set(index, value.floatValue()),
              (builder, value) -> builder.add(value.floatValue()),
              (builder, value) -> builder.fill(value.floatValue())),
          new Type<Float64Buffer, Float64Builder, double[]>(
              ValueLayout.JAVA_DOUBLE_UNALIGNED,
              Float64Buffer::empty,
              Float64Buffer::of,
              Float64Buffer::adopt,
              Float64Buffer::constant,
              Float64Buffer::zeroed,
              Float64Buffer::foreign,
              Float64Buffer::foreign,
              Float64Buffer::borrow,
              Float64Buffer::reinterpret,
              Float64Buffer::get,
              Float64Buffer::get,
              Float64Buffer::stream,
              buffer -> Float64Buffer.from(buffer.stream()),
              Float64Builder::allocate,
              Float64Builder::allocate,
              Float64Builder::get,
              (builder, index, value) -> builder.set(index, value.doubleValue()),
              (builder, value) -> builder.add(value.doubleValue()),
              (builder, value) -> builder.fill(value.doubleValue())));

  interface Setter<W> {
    void accept(W builder, long index, Number value);
  }

  int width() {
    return (int) layout.byteSize();
  }

  /** Values in which every byte matters, none of them zero or NaN. */
  List<Number> values(int count) {
    byte[] bytes = new byte[count * width()];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (1 + i % 113 + (i % 3 == 0 ? 128 : 0));
    }
    return decode(MemorySegment.ofArray(bytes));
  }

  List<Number> zeroes(int count) {
    return list(newArray(count));
  }

  /** The little-endian values in some bytes, as the JDK reads them. */
  List<Number> decode(MemorySegment bytes) {
    int count = (int) bytes.byteSize() / width();
    A array = newArray(count);
    MemorySegment.copy(bytes, layout.withOrder(ByteOrder.LITTLE_ENDIAN), 0, array, 0, count);
    return list(array);
  }

  byte[] encode(List<Number> values) {
    return view(array(values)).toArray(ValueLayout.JAVA_BYTE);
  }

  @SuppressWarnings("unchecked")
  A newArray(int length) {
    return (A) Array.newInstance(layout.carrier(), length);
  }

  A array(List<Number> values) {
    A array = newArray(values.size());
    for (int i = 0; i < values.size(); i++) {
      Array.set(array, i, values.get(i));
    }
    return array;
  }

  List<Number> list(A array) {
    return IntStream.range(0, Array.getLength(array))
        .mapToObj(i -> (Number) Array.get(array, i))
        .toList();
  }

  /** Segments are equal when they start at the same place, so a view also identifies an array. */
  static MemorySegment view(Object array) {
    return switch (array) {
      case byte[] values -> MemorySegment.ofArray(values);
      case short[] values -> MemorySegment.ofArray(values);
      case int[] values -> MemorySegment.ofArray(values);
      case long[] values -> MemorySegment.ofArray(values);
      case float[] values -> MemorySegment.ofArray(values);
      default -> MemorySegment.ofArray((double[]) array);
    };
  }

  @Override
  public String toString() {
    return layout.carrier() + " values";
  }
}
