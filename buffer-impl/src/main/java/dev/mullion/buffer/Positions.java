package dev.mullion.buffer;

import java.util.NoSuchElementException;

/** The part of a value iterator that does not name the primitive. */
abstract class Positions {
  private final long length;
  private long next;

  Positions(long length) {
    this.length = length;
  }

  public final boolean hasNext() {
    return next < length;
  }

  final long advance() {
    if (next >= length) {
      throw new NoSuchElementException("all " + length + " values were read");
    }
    return next++;
  }
}
