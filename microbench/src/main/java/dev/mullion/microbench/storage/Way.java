package dev.mullion.microbench.storage;

/** A way to read all of a buffer. */
public enum Way {
  /** {@code get(int)}, up to a length read once. */
  GET_INT,
  /** {@code get(long)}, up to a length read once. */
  GET_LONG,
  /** {@code for (int i = 0; i < buffer.length(); i++)}: an int index under a long bound. */
  UNTIL_LENGTH,
  ITERATOR,
  STREAM,
  /** {@code copyTo} an array, a block at a time. */
  COPY_TO,
  /** {@code borrowSegment()}. */
  SEGMENT
}
