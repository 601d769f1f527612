package dev.mullion.buffer;

import java.lang.reflect.Array;
import java.util.StringJoiner;

/** The text form of buffers and builders. */
final class Printer {
  static final String CLOSED = "[closed]";

  private static final int MOST_VALUES = 32;

  private Printer() {}

  static String print(Element<?, ?, ?> element, Memory memory, long offset, long length) {
    int shown = (int) Math.min(length, MOST_VALUES);
    Object values = element.toArray(memory, offset, shown);
    StringJoiner text = new StringJoiner(", ", "[", "]");
    for (int i = 0; i < shown; i++) {
      text.add(String.valueOf(Array.get(values, i)));
    }
    if (shown < length) {
      text.add("... " + length + " values in all");
    }
    return text.toString();
  }
}
