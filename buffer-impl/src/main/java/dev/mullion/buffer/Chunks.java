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
  /** The place after the last chunk: negative, and with the slot that ends a batch. */
  private static final long DONE = Long.MIN_VALUE;

  private final Element<B, ?, ?> element;
  private final long rows;
  private final long end;

  /** Only a loan can end while the cursor holds its reference. */
  private final boolean borrowed;

  /** From one chunk's place to the next: a chunk further on, and one slot down. */
  private final long step;

  /** Its slots up to that of {@link #next} are open but not handed out: the cursor's reference. */
  private Lease lease;

  private long next;
  private boolean iterated;
  private boolean closed;

  Chunks(Element<B, ?, ?> element, Buffer parent, long rows) {
    this.element = element;
    this.rows = Math.min(rows, parent.length);
    this.end = parent.start() + (parent.length << element.shift());
    this.step = Place.of(chunkBytes(), 0) - 1;
    this.borrowed = parent.lease.storage instanceof Loan;
    this.lease = parent.lease;
    takeBatchFrom(parent.start());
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
        return hasChunk();
      }

      @Override
      public B next() {
        return nextChunk();
      }
    };
  }

  private boolean hasChunk() {
    if (next >= 0) {
      return true;
    }
    requireOpen();
    return false;
  }

  private B nextChunk() {
    Lease source = lease;
    long place = next;
    long length = rows;
    if (borrowed && place != DONE && source.storage.isDead()) {
      throw Buffer.closed();
    }
    if (Place.slot(place) > 0) {
      next = place + step;
    } else {
      length = endBatch();
    }
    return Parts.assemble(element, source, place, length);
  }

  /** Moves past the last chunk of a batch, and returns its length. */
  private long endBatch() {
    if (!hasChunk()) {
      throw new NoSuchElementException("no chunk is left");
    }
    long start = Place.offset(next);
    // Before the last slot leaves, or its close could release the storage under the cursor
    // (CursorAcrossLeases).
    takeBatchFrom(start + chunkBytes());
    return Math.min(rows, (end - start) >> element.shift());
  }

  private void takeBatchFrom(long start) {
    if (start >= end) {
      next = DONE;
      return;
    }
    // A full batch needs no division.
    boolean full = end - start > chunkBytes() * (Lease.SLOTS - 1);
    int slots = full ? Lease.SLOTS : (int) Math.ceilDiv(end - start, chunkBytes());
    lease = lease.storage.takeBatch(slots);
    next = Place.of(start, slots - 1);
  }

  private long chunkBytes() {
    return rows << element.shift();
  }

  /** Gives up the chunks that were not handed out. Closing again does nothing. */
  @Override
  public void close() {
    long unissued = next == DONE ? 0 : Lease.firstSlots(Place.slot(next) + 1);
    closed = true;
    next = DONE;
    lease.close(unissued);
  }

  private void requireOpen() {
    if (closed) {
      throw new IllegalStateException("the chunk cursor is closed");
    }
  }
}
