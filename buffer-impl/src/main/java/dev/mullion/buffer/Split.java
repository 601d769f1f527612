package dev.mullion.buffer;

/**
 * The two handles that {@code splitAt} makes. Close the pair, or each half on its own.
 *
 * @param <B> the type of buffer
 * @param left the values before the split
 * @param right the values from the split on
 */
public record Split<B extends Buffer>(B left, B right) implements AutoCloseable {
  /** Closes both halves. */
  @Override
  public void close() {
    try (Buffer _ = left) {
      right.close();
    }
  }
}
