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
  private final long chunkBytes;
  private final long end;
  private final boolean borrowed;
  private long offset;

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
    this.rows = Math.min(rows, parent.length);
    this.chunkBytes = this.rows << element.shift();
    this.offset = parent.offset;
    this.end = offset + (parent.length << element.shift());
    this.borrowed = parent.lease.storage instanceof Loan;
    this.ready = slotsFor(end - offset, chunkBytes);
    this.lease = ready == 0 ? parent.lease : parent.lease.storage.takeBatch(ready);
  }

  private static int slotsFor(long bytes, long chunkBytes) {
    return bytes <= 0 ? 0 : (int) Math.min(Lease.SLOTS, Math.ceilDiv(bytes, chunkBytes));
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
        if (ready > 0) {
          return true;
        }
        requireOpen();
        return false;
      }

      @Override
      public B next() {
        return nextChunk();
      }
    };
  }

  private B nextChunk() {
    if (borrowed && ready > 0 && lease.storage.isDead()) {
      throw Buffer.closed();
    }
    Lease source = lease;
    int slot = ready - 1;
    long start = offset;
    long length = rows;
    if (slot > 0) {
      ready = slot;
    } else if (slot == 0) {
      // Before the last slot leaves, or its close could release the storage under the cursor
      // (CursorAcrossLeases).
      int slots = slotsFor(end - start - chunkBytes, chunkBytes);
      if (slots > 0) {
        lease = source.storage.takeBatch(slots);
      }
      ready = slots;
      length = Math.min(chunkBytes, end - start) >> element.shift();
    } else {
      requireOpen();
      throw new NoSuchElementException("no chunk is left");
    }
    offset = start + chunkBytes;
    return element.buffers().make(source, slot, memory, start, length);
  }

  /** Gives up the chunks that were not handed out. Closing again does nothing. */
  @Override
  public void close() {
    long unissued = Lease.firstSlots(ready);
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
