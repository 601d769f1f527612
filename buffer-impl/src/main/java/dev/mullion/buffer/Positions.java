package dev.mullion.buffer;

import java.util.NoSuchElementException;

/**
 * The part of a value iterator that does not name the primitive. It counts in ints, a stretch of
 * values at a time, because the JIT makes its best loops of those.
 */
abstract class Positions {
  private static final int STRETCH = 1 << 30;

  private final Buffer buffer;
  private final int shift;

  /** The byte offset of the current stretch. */
  long start;

  private long beyond;
  private int size;
  private int next;

  Positions(Buffer buffer) {
    this.buffer = buffer;
    this.shift = buffer.element().shift();
    this.start = buffer.offset;
    this.size = (int) Math.min(buffer.length(), STRETCH);
    this.beyond = buffer.length - size;
  }

  public final boolean hasNext() {
    if (next < size) {
      return true;
    }
    if (beyond == 0) {
      return false;
    }
    start += (long) size << shift;
    size = (int) Math.min(beyond, STRETCH);
    beyond -= size;
    next = 0;
    return true;
  }

  /** The index of the next value within its stretch. */
  final int advance() {
    buffer.requireOpen();
    if (!hasNext()) {
      throw new NoSuchElementException("all " + buffer.length + " values were read");
    }
    return next++;
  }
}
