package dev.mullion.buffer;

/** A request would pass the limit of a {@link PagePool}. Nothing has changed. */
public final class MemoryLimitException extends RuntimeException {
  private static final long serialVersionUID = 1;

  MemoryLimitException(long requested, long pageBytes, long charged, long limit) {
    super(
        "cannot take "
            + requested
            + " bytes (a page of "
            + pageBytes
            + "): "
            + charged
            + " bytes of the pool's limit of "
            + limit
            + " are in use");
  }
}
