package dev.mullion.model;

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
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The six element types, and conversions between their arrays and little-endian byte lists. */
enum Element {
  INT8(Int8Buffer.class, Int8Builder.class, ValueLayout.JAVA_BYTE),
  INT16(Int16Buffer.class, Int16Builder.class, ValueLayout.JAVA_SHORT_UNALIGNED),
  INT32(Int32Buffer.class, Int32Builder.class, ValueLayout.JAVA_INT_UNALIGNED),
  INT64(Int64Buffer.class, Int64Builder.class, ValueLayout.JAVA_LONG_UNALIGNED),
  FLOAT32(Float32Buffer.class, Float32Builder.class, ValueLayout.JAVA_FLOAT_UNALIGNED),
  FLOAT64(Float64Buffer.class, Float64Builder.class, ValueLayout.JAVA_DOUBLE_UNALIGNED);

  final Class<?> bufferClass;
  final Class<?> builderClass;
  final int width;

  @SuppressWarnings("ImmutableEnumChecker") // Layouts are immutable.
  private final ValueLayout layout;

  Element(Class<?> bufferClass, Class<?> builderClass, ValueLayout layout) {
    this.bufferClass = bufferClass;
    this.builderClass = builderClass;
    this.width = (int) layout.byteSize();
    this.layout = layout.withOrder(ByteOrder.LITTLE_ENDIAN);
  }

  /** As in {@code getLongAt} and {@code addLong}. */
  String primitiveName() {
    String name = layout.carrier().getName();
    return Character.toUpperCase(name.charAt(0)) + name.substring(1);
  }

  Object array(List<Byte> bytes) {
    int length = bytes.size() / width;
    Object array = Array.newInstance(layout.carrier(), length);
    MemorySegment.copy(Bytes.segment(bytes), layout, 0, array, 0, length);
    return array;
  }

  /** The value that the bytes start with. */
  Object value(List<Byte> bytes) {
    return Array.get(array(bytes.subList(0, width)), 0);
  }

  List<Byte> bytesOfValue(Object value) {
    Object array = Array.newInstance(layout.carrier(), 1);
    Array.set(array, 0, value);
    return Bytes.ofArray(array);
  }

  List<Number> values(List<Byte> bytes) {
    Object array = array(bytes);
    return IntStream.range(0, bytes.size() / width)
        .mapToObj(i -> (Number) Array.get(array, i))
        .toList();
  }

  /** The values as this type's streams and iterators give them. */
  BaseStream<?, ?> stream(List<Byte> bytes) {
    Stream<Number> values = values(bytes).stream();
    return switch (this) {
      case INT8, INT16, INT32 -> values.mapToInt(Number::intValue);
      case INT64 -> values.mapToLong(Number::longValue);
      case FLOAT32, FLOAT64 -> values.mapToDouble(Number::doubleValue);
    };
  }

  List<Byte> range(List<Byte> bytes, long from, long length) {
    return bytes.subList((int) from * width, (int) (from + length) * width);
  }
}
