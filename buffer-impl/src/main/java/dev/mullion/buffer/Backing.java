package dev.mullion.buffer;

import org.jspecify.annotations.Nullable;

/** Memory and the way to give it up. It has one owner at a time: a storage or a builder. */
sealed interface Backing permits Backing.Heap, Backing.Constant, Backing.Pinned, Page {
  Memory memory();

  /** Called once, by the last owner. */
  default void release() {}

  /** Where a copy should come from; null means the heap. */
  default @Nullable PagePool pool() {
    return null;
  }

  /** An array that the library owns and may write. */
  record Heap(Memory memory) implements Backing {}

  /** Memory that is never written or released, and so needs no count. */
  record Constant(Memory memory) implements Backing {}

  /** Someone else's memory, which stays valid until the pin is closed. */
  record Pinned(Memory memory, AutoCloseable pin) implements Backing {
    @Override
    public void release() {
      try {
        pin.close();
      } catch (RuntimeException e) {
        throw e;
      } catch (Exception e) {
        if (e instanceof InterruptedException) {
          Thread.currentThread().interrupt();
        }
        throw new IllegalStateException(
            "the pin of " + memory.bytes() + " foreign bytes failed to close", e);
      }
    }
  }
}
