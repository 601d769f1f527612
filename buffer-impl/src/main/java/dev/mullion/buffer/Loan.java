package dev.mullion.buffer;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Storage on a borrowed array. It knows its leases, so that it can cut off those that escape. */
final class Loan extends Storage {
  private final Queue<Lease> leases = new ConcurrentLinkedQueue<>();

  Loan(Memory memory) {
    super(new Backing.Pinned(memory, () -> {}), memory.bytes());
  }

  @Override
  Lease lease(long word) {
    Lease lease = super.lease(word);
    leases.add(lease);
    // Pairs with recall(): either it finds this lease, or this finds the storage dead
    // (BorrowAgainstShare).
    if (isDead()) {
      throw Buffer.closed();
    }
    return lease;
  }

  /** Ends the loan, and throws if that took the array from a handle or cursor. */
  void recall() {
    if (abort()) {
      leases.forEach(Lease::revoke);
      throw new IllegalStateException(
          "a handle on a borrowed array of "
              + end
              + " bytes outlived the call, and is now closed; use compact() to keep its values");
    }
  }
}
