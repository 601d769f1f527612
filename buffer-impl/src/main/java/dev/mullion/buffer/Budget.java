package dev.mullion.buffer;

import org.jspecify.annotations.Nullable;

/**
 * One pool's limit and counters. A page is charged to its pool and to every pool above it. The
 * whole family shares one lock, which callers hold.
 */
final class Budget {
  final SpinLock lock;
  final long limit;
  private final @Nullable Budget parent;

  long inUse;
  long pagesOut;
  boolean closed;
  private long peak;
  private long allocations;
  private long reuses;

  Budget(long limit, @Nullable Budget parent) {
    if (limit < 0) {
      throw new IllegalArgumentException("a limit of " + limit + " bytes is negative");
    }
    this.lock = parent == null ? new SpinLock() : parent.lock;
    this.limit = limit;
    this.parent = parent;
  }

  void requireOpen() {
    for (Budget level = this; level != null; level = level.parent) {
      if (level.closed) {
        throw new IllegalStateException("the pool of " + level.limit + " bytes is closed");
      }
    }
  }

  /** The nearest budget that a page of this size would overdraw, if any. */
  @Nullable Budget overdrawnBy(long bytes) {
    Budget level = this;
    while (level != null && bytes <= level.limit - level.inUse) {
      level = level.parent;
    }
    return level;
  }

  void charge(long bytes) {
    for (Budget level = this; level != null; level = level.parent) {
      level.inUse += bytes;
      level.pagesOut++;
    }
  }

  void refund(long bytes) {
    for (Budget level = this; level != null; level = level.parent) {
      level.inUse -= bytes;
      level.pagesOut--;
    }
  }

  /** A refund by a caller that does not hold the lock. */
  void lockAndRefund(long bytes) {
    try (SpinLock _ = lock.acquire()) {
      refund(bytes);
    }
  }

  /** Counts a page that is charged and now exists. A failed allocation never gets here. */
  void countTaken(boolean reused) {
    for (Budget level = this; level != null; level = level.parent) {
      level.peak = Math.max(level.peak, level.inUse);
      if (reused) {
        level.reuses++;
      } else {
        level.allocations++;
      }
    }
  }

  PagePool.Stats stats(long idleBytes) {
    return new PagePool.Stats(inUse, parent == null ? idleBytes : 0, peak, allocations, reuses);
  }
}
