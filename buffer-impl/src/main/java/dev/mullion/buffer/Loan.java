package dev.mullion.buffer;

import java.util.ArrayList;
import java.util.List;

/** Storage on a borrowed array. It knows its leases, so that it can cut off those that escape. */
final class Loan extends Storage {
  private final List<Lease> leases = new ArrayList<>();
  private int sweepAt = 16;

  Loan(Memory memory) {
    super(new Backing.Pinned(memory, () -> {}), memory.bytes());
  }

  @Override
  Lease lease(long word) {
    Lease lease = super.lease(word);
    remember(lease);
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
      revokeAll();
      throw new IllegalStateException(
          "a handle on a borrowed array of "
              + end
              + " bytes outlived the call, and is now closed; use compact() to keep its values");
    }
  }

  /**
   * Sweeps each time the list has doubled, so a long loan keeps no more than its open leases need.
   */
  private synchronized void remember(Lease lease) {
    if (leases.size() >= sweepAt) {
      leases.removeIf(Lease::isSpent);
      sweepAt = Math.max(sweepAt, 2 * leases.size());
    }
    leases.add(lease);
  }

  private synchronized void revokeAll() {
    leases.forEach(Lease::revoke);
  }
}
