package dev.mullion.buffer;

import java.util.NoSuchElementException;

/**
 * The part of a value iterator that does not name the primitive. It counts in ints, because the JIT
 * makes its best loops of those.
 */
abstract class Positions {
  private final int length;
  private int next;

  Positions(int length) {
    this.length = length;
  }

  public final boolean hasNext() {
    return next < length;
  }

  final int advance() {
    if (next >= length) {
      throw new NoSuchElementException("all " + length + " values were read");
    }
    return next++;
  }
}
