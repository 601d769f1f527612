package dev.mullion.buffer;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * The count on one {@link Backing}. With {@link Lease}, this is the whole counting protocol.
 *
 * <p>A reference is a lease, or a hold that lasts for one call. Two counters only rise: references
 * {@code taken} and references {@code given} back. A single count would not do, because another
 * thread can share a handle and close it, and leave that count as it was. Storage ends when {@code
 * taken} is swapped to {@code DEAD} from a value that proves nobody else is left. The last closer
 * and a claimant both try that swap, so exactly one of them gets the backing.
 *
 * <p>Single cuts draw their slots from one {@code spare} lease, which costs one atomic operation.
 * The spare's stock must not keep the storage alive by itself, so whoever sees that only one
 * reference is left seals it.
 */
sealed class Storage implements AutoCloseable permits Loan {
  /** So far below zero that late takers can never raise it back. */
  private static final long DEAD = Long.MIN_VALUE;

  private static final VarHandle TAKEN = Fields.find(MethodHandles.lookup(), "taken", long.class);
  private static final VarHandle GIVEN = Fields.find(MethodHandles.lookup(), "given", long.class);
  private static final VarHandle SPARE = Fields.find(MethodHandles.lookup(), "spare", Lease.class);

  /** The byte offset at which the values end. Anything past it may be a former owner's. */
  final long end;

  final Memory memory;
  final boolean counted;
  final boolean writable;

  /** Dropped at the end, so that stale handles do not hide a later leak of the same page. */
  private @Nullable Backing backing;

  private volatile long taken;
  private volatile long given;
  private volatile @Nullable Lease spare;

  /** Starts with one reference taken, for the first lease. */
  Storage(Backing backing, long end) {
    this.backing = backing;
    this.memory = backing.memory();
    this.end = end;
    this.counted = !(backing instanceof Backing.Constant);
    this.writable = backing instanceof Backing.Heap || backing instanceof Page;
    TAKEN.set(this, 1L);
  }

  /** Takes a reference, or throws if the storage has ended. */
  final void take() {
    // Competes with the swap in end(): one of the two sees the other (TwoShares, NoReturnFromZero).
    if (counted && (long) TAKEN.getAndAdd(this, 1L) < 0) {
      throw Buffer.closed();
    }
  }

  /** Gives a reference back, and releases the backing if it was the last. */
  @Override
  public final void close() {
    if (!counted) {
      return;
    }
    // Orders this reference's reads before whoever reads `given` and then ends the storage
    // (TwoLastLeases).
    long givenNow = (long) GIVEN.getAndAdd(this, 1L) + 1;
    long takenNow = taken;
    if (takenNow == givenNow) {
      Backing last = end(takenNow);
      if (last != null) {
        last.release();
      }
    } else if (takenNow == givenNow + 1) {
      sealSpare();
    }
  }

  /** Makes a lease of a reference that the caller has taken. */
  Lease lease(long word) {
    return new Lease(this, word);
  }

  /** Takes a lease with this many slots open. */
  final Lease takeBatch(int slots) {
    take();
    return lease(Lease.firstSlots(slots));
  }

  final @Nullable Lease spare() {
    return spare;
  }

  /** Takes a lease for one handle. It becomes the spare if the spare is still {@code spent}. */
  final Lease replaceSpare(@Nullable Lease spent) {
    take();
    if (!counted) {
      return lease(Lease.ONE_HANDLE);
    }
    Lease fresh = lease(Lease.ONE_HANDLE | Lease.FULL_STOCK);
    Lease surplus = SPARE.compareAndSet(this, spent, fresh) ? spent : fresh;
    if (surplus != null) {
      surplus.seal();
    }
    // Pairs with close(): a closer that missed the new spare has already raised `given`
    // (ShareAgainstLastClose).
    if (references() == 1) {
      sealSpare();
    }
    return fresh;
  }

  private void sealSpare() {
    Lease current = spare;
    if (current != null) {
      current.seal();
    }
  }

  /** Consumes the handle and returns the backing if the handle is alone; otherwise null. */
  final @Nullable Backing claim(Lease lease, long bit) {
    while (true) {
      // The order matters. If the swap finds `taken` unchanged, nothing was taken since this
      // read, so every lease seen alive below is among the references counted here
      // (TryMutableAgainstShareThenClose, TryMutableAgainstLeaseMate).
      long takenNow = taken;
      long others = takenNow - given - 1;
      boolean alone = others <= 0 || (others == 1 && lease.holdsOnly(bit) && freezeSpare());
      if (!alone || !lease.holdsOnly(bit) || takenNow < 0) {
        if (taken < 0 || !lease.isOpen(bit)) {
          throw Buffer.closed();
        }
        return null;
      }
      Backing mine = end(takenNow);
      if (mine != null) {
        lease.revoke();
        return mine;
      }
    }
  }

  private boolean freezeSpare() {
    Lease current = spare;
    return current != null && current.freeze();
  }

  /** Ends the storage unless a reference was taken since {@code taken} was read. */
  private @Nullable Backing end(long takenBefore) {
    // Has one winner among takers, claimants and the last closer (TryMutableAgainstShare,
    // TryMutableAgainstClose).
    if (!TAKEN.compareAndSet(this, takenBefore, DEAD)) {
      return null;
    }
    Backing last = backing;
    backing = null;
    return last;
  }

  /** Ends the storage whoever holds it, and says whether anybody did. */
  final boolean abort() {
    return (long) TAKEN.getAndSet(this, DEAD) >= 0;
  }

  final boolean isDead() {
    return taken < 0;
  }

  /** The pool that the memory came from. The caller holds a reference. */
  final @Nullable PagePool pool() {
    return requireNonNull(backing).pool();
  }

  /** References that stand for a handle, a cursor or a call. Exact at rest. */
  final long usedReferences() {
    Lease current = spare;
    return Math.max(1, references() - (current != null && current.isIdle() ? 1 : 0));
  }

  /** Reads {@code given} first, so that it can only err upwards. */
  private long references() {
    long givenBefore = given;
    return Math.max(taken, givenBefore) - givenBefore;
  }
}
