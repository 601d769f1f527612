package dev.mullion.buffer;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * One reference to a {@link Storage}, shared by up to {@value #SLOTS} handles.
 *
 * <p>All of its state is one word of slots. A handle is open while its slot is set, and no slot is
 * used twice, so a second close finds nothing to clear. A storage's spare lease gives its top six
 * bits to its <i>stock</i>: the slots still to be drawn, plus one that keeps the lease alive while
 * no handle is in it. Whoever makes the word zero gives the reference back, and a zero word never
 * changes again. Comments name the race that fails without each step.
 */
final class Lease {
  static final int SLOTS = Long.SIZE;
  private static final int SPARE_SLOTS = 58;

  /** The slot of the handle that a lease is taken for. {@link #draw} hands out the others. */
  static final int FIRST_SLOT = 0;

  static final long ONE_HANDLE = 1L << FIRST_SLOT;
  static final long FULL_STOCK = (long) SPARE_SLOTS << SPARE_SLOTS;

  private static final long LAST_STOCK = 1L << SPARE_SLOTS;
  private static final long HANDLES = LAST_STOCK - 1;
  private static final VarHandle WORD = Fields.find(MethodHandles.lookup(), "word", long.class);

  final Storage storage;

  /** The storage's, kept here to save a read one load. */
  final Memory memory;

  private long word;

  Lease(Storage storage, long word) {
    this.storage = storage;
    this.memory = storage.memory;
    this.word = word;
  }

  static long firstSlots(int count) {
    return count == SLOTS ? -1L : (1L << count) - 1;
  }

  /** The check before a read. It is plain, so that the JIT can hoist it out of a loop. */
  boolean looksOpen(long bit) {
    return (word & bit) != 0;
  }

  boolean isOpen(long bit) {
    return (word() & bit) != 0;
  }

  boolean holdsOnly(long bit) {
    return word() == bit;
  }

  int openHandles() {
    return Long.bitCount(storage.spare() == this ? word() & HANDLES : word());
  }

  boolean isSpent() {
    return word() == 0;
  }

  /** Whether only the stock keeps this lease alive. */
  boolean isIdle() {
    return isIdle(word());
  }

  private static boolean isIdle(long word) {
    return word != 0 && (word & HANDLES) == 0;
  }

  /** Clears these bits, and says whether this call was the one that cleared any. */
  boolean close(long bits) {
    long seen = word();
    while ((seen & bits) != 0) {
      // Orders the handle's reads before the last closer's release, or a claimant's writes
      // (ChunksOfOneLease, DoubleCloseSparesSibling).
      long found = (long) WORD.compareAndExchange(this, seen, seen & ~bits);
      if (found == seen) {
        if ((seen & ~bits) == 0) {
          storage.close();
        }
        return true;
      }
      seen = found;
    }
    return false;
  }

  /** Opens a slot from the stock, or returns {@link #FIRST_SLOT} if none is left. */
  int draw() {
    long seen = word();
    while (seen >>> SPARE_SLOTS > 1) {
      int slot = (int) (seen >>> SPARE_SLOTS) - 1;
      // Competes with freeze() and seal(): a slot is drawn before them or not at all
      // (TwoSharesFromOneSpare, TryMutableAgainstSpareShare).
      long found = (long) WORD.compareAndExchange(this, seen, seen - LAST_STOCK + (1L << slot));
      if (found == seen) {
        return slot;
      }
      seen = found;
    }
    return FIRST_SLOT;
  }

  /** Gives up the stock, so that the lease ends with its last handle. */
  void seal() {
    close(~HANDLES);
  }

  /** Stops further draws if no handle is in this lease, and says whether that is so. */
  boolean freeze() {
    for (long seen = word(); isIdle(seen); seen = word()) {
      if (WORD.compareAndSet(this, seen, LAST_STOCK)) {
        return true;
      }
    }
    return false;
  }

  /** Closes every handle and gives nothing back: for storage that is already dead. */
  void revoke() {
    WORD.setRelease(this, 0L);
    // Pairs with a comparison's second check: whoever sees a later write sees the handle closed.
    VarHandle.storeStoreFence();
  }

  private long word() {
    return (long) WORD.getVolatile(this);
  }
}
