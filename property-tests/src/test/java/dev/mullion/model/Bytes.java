package dev.mullion.model;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Moves the model's lists into and out of arrays and segments. */
final class Bytes {
  private Bytes() {}

  static List<Byte> of(MemorySegment segment) {
    byte[] array = segment.toArray(ValueLayout.JAVA_BYTE);
    List<Byte> bytes = new ArrayList<>(array.length);
    for (byte value : array) {
      bytes.add(value);
    }
    return bytes;
  }

  static List<Byte> ofArray(Object array) {
    return of(view(array));
  }

  static List<Byte> zeroes(long count) {
    return Collections.nCopies((int) count, (byte) 0);
  }

  static byte[] array(List<Byte> bytes) {
    byte[] array = new byte[bytes.size()];
    for (int i = 0; i < array.length; i++) {
      array[i] = bytes.get(i);
    }
    return array;
  }

  static MemorySegment segment(List<Byte> bytes) {
    return MemorySegment.ofArray(array(bytes));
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
}
