package dev.mullion.buffer;

import org.jspecify.annotations.Nullable;

/**
 * The pages that a pool and its children share: it hands them out, takes them back and frees them.
 *
 * <p>The family's spin lock guards the shelves and all counters. Memory is never allocated or freed
 * under it. Those who free idle pages also hold this object's monitor, so that nobody is refused
 * for bytes that are just being freed.
 */
final class Depot {
  enum Policy {
    RECYCLE,
    FREE,
    FREE_AND_TRACE
  }

  private final Budget root;
  private final SpinLock lock;
  private final Policy policy;
  private final Shelves shelves = new Shelves();

  /** Pages on the shelves, and those taken from them that are not yet freed. */
  private long idleBytes;

  Depot(Budget root, Policy policy) {
    this.root = root;
    this.lock = root.lock;
    this.policy = policy;
  }

  Page take(PagePool pool, long bytes) {
    long size = Shelves.pageSizeFor(bytes);
    Page page;
    try (SpinLock _ = lock.acquire()) {
      page = reuse(pool, size);
    }
    return page != null ? page : takeSlowly(pool, bytes, size);
  }

  void takeBack(Page page) {
    Budget budget = page.pool().budget;
    long size = page.size;
    try (SpinLock _ = lock.acquire()) {
      if (policy == Policy.RECYCLE && !root.closed) {
        budget.refund(size);
        idleBytes += size;
        page.goIdle();
        shelves.put(page);
        return;
      }
    }
    page.free(() -> budget.lockAndRefund(size));
  }

  private @Nullable Page reuse(PagePool pool, long size) {
    Budget budget = pool.budget;
    budget.requireOpen();
    Page page = budget.overdrawnBy(size) == null ? shelves.take(size) : null;
    if (page != null) {
      idleBytes -= size;
      budget.charge(size);
      budget.countTaken(true);
      page.goOut(pool);
    }
    return page;
  }

  private Page takeSlowly(PagePool pool, long bytes, long size) {
    Page page = reuseOrCharge(pool, bytes, size);
    if (page != null) {
      return page;
    }
    try {
      boolean trace = policy == Policy.FREE_AND_TRACE;
      page = new Page(pool, size, trace ? new Throwable("the page was allocated here") : null);
    } catch (Throwable failure) {
      pool.budget.lockAndRefund(size);
      throw failure;
    }
    try (SpinLock _ = lock.acquire()) {
      pool.budget.countTaken(false);
    }
    return page;
  }

  /** Returns a page that came back meanwhile, or null after charging for a new one. */
  private synchronized @Nullable Page reuseOrCharge(PagePool pool, long bytes, long size) {
    Reclaimer.retry();
    while (true) {
      Page victim = null;
      long charged;
      Budget full;
      try (SpinLock _ = lock.acquire()) {
        Page page = reuse(pool, size);
        if (page != null) {
          return page;
        }
        full = pool.budget.overdrawnBy(size);
        charged = full == null ? root.inUse + idleBytes : full.inUse;
        if (full == null) {
          long missing = size - (root.limit - charged);
          if (missing <= 0) {
            pool.budget.charge(size);
            return null;
          }
          victim = shelves.takeVictim(missing);
        }
      }
      if (victim == null) {
        throw new MemoryLimitException(bytes, size, charged, (full == null ? root : full).limit);
      }
      freeIdle(victim);
    }
  }

  synchronized void freeAllIdle() {
    for (Page page = anyIdle(); page != null; page = anyIdle()) {
      freeIdle(page);
    }
  }

  private @Nullable Page anyIdle() {
    try (SpinLock _ = lock.acquire()) {
      return shelves.takeVictim(0);
    }
  }

  private void freeIdle(Page page) {
    long size = page.size;
    page.free(
        () -> {
          try (SpinLock _ = lock.acquire()) {
            idleBytes -= size;
          }
        });
  }

  boolean isRoot(Budget budget) {
    return budget == root;
  }

  PagePool.Stats stats(Budget budget) {
    Reclaimer.retry();
    try (SpinLock _ = lock.acquire()) {
      return budget.stats(idleBytes);
    }
  }
}
