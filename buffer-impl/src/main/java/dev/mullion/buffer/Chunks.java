package dev.mullion.buffer;

import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * A cursor over consecutive windows of a buffer. Each chunk is a full handle: it outlives the
 * cursor and the buffer, may go to any thread, and has to be closed.
 *
 * <p>The cursor iterates once and belongs to one thread at a time. It keeps the storage alive until
 * it is exhausted or closed.
 *
 * @param <B> the type of buffer
 */
public final class Chunks<B extends Buffer> implements Iterable<B>, AutoCloseable {
  private final Element<B, ?, ?> element;
  private final Memory memory;
  private final long rows;
  private long offset;
  private long remaining;

  /**
   * Its slots below {@link #ready} are open but not handed out: they are the cursor's reference.
   */
  private Lease lease;

  private int ready;
  private boolean iterated;
  private boolean closed;

  Chunks(Element<B, ?, ?> element, Buffer parent, long rows) {
    this.element = element;
    this.memory = parent.memory;
    this.rows = rows;
    this.offset = parent.offset;
    this.remaining = parent.length;
    this.lease = parent.lease;
    if (remaining > 0) {
      renew(remaining);
    }
  }

  /** Takes a lease with a slot open for each of the next chunks. */
  private void renew(long values) {
    int slots = (int) Math.min(Lease.SLOTS, Math.ceilDiv(values, rows));
    lease.storage.take();
    lease = lease.storage.lease((1L << slots) - 1);
    ready = slots;
  }

  /**
   * {@return the only iterator of this cursor}
   *
   * @throws IllegalStateException if the cursor is closed, or was asked before
   */
  @Override
  public Iterator<B> iterator() {
    requireOpen();
    if (iterated) {
      throw new IllegalStateException("a chunk cursor iterates once; call chunks() again");
    }
    iterated = true;
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        requireOpen();
        return remaining > 0;
      }

      @Override
      public B next() {
        return nextChunk();
      }
    };
  }

  private B nextChunk() {
    Lease source = lease;
    int slot = ready - 1;
    if (slot < 0) {
      requireOpen();
      throw new NoSuchElementException("no chunk is left");
    }
    if (lease.storage instanceof Loan loan && loan.isDead()) {
      throw Buffer.closed();
    }
    long start = offset;
    long length = Math.min(rows, remaining);
    if (slot == 0 && remaining > length) {
      // Before the last slot leaves, or its close could release the storage under the cursor.
      renew(remaining - length);
    } else {
      ready = slot;
    }
    offset = start + (length << element.shift());
    remaining -= length;
    return element.buffers().make(source, slot, memory, start, length);
  }

  /** Gives up the chunks that were not handed out. Closing again does nothing. */
  @Override
  public void close() {
    long unissued = (1L << ready) - 1;
    closed = true;
    ready = 0;
    lease.close(unissued);
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the chunk cursor is closed");
    }
  }
}
