package dev.mullion.model;

import java.io.Closeable;
import java.io.IOException;
import java.lang.foreign.MemorySegment;

/** Counts its closes, spoils its memory as a real owner might, and throws if it has a failure. */
final class Pin implements Closeable {
  private final MemorySegment memory;
  private final Exception failure;
  int closes;

  Pin(MemorySegment memory, Exception failure) {
    this.memory = memory;
    this.failure = failure;
  }

  boolean fails() {
    return failure != null;
  }

  /** Whether this is the pin's failure: itself if unchecked, and wrapped if checked. */
  boolean threw(Throwable thrown) {
    return failure instanceof RuntimeException
        ? failure.equals(thrown)
        : fails() && thrown instanceof RuntimeException && failure.equals(thrown.getCause());
  }

  @Override
  public void close() throws IOException {
    closes++;
    memory.fill((byte) 0xDD);
    switch (failure) {
      case null -> {}
      case IOException checked -> throw checked;
      default -> throw (RuntimeException) failure;
    }
  }
}
