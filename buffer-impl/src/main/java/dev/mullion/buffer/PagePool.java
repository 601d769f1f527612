package dev.mullion.buffer;

import com.google.errorprone.annotations.CheckReturnValue;

/**
 * Hands out 64-byte-aligned native memory under a limit, and takes it back when the last handle on
 * it closes. Builders take their pages with {@code allocate(pool, capacity)}.
 *
 * <p>The limit covers pages in use and idle pages, each counted once however many handles it has.
 * Idle pages are freed to make room for a request. A request is rounded up to a multiple of 64
 * bytes and, above 256 bytes, by less than a quarter.
 *
 * <p>A pool is thread-safe and keeps nothing per thread. A page whose handles were all dropped
 * unclosed is reported to the {@link System.Logger} named after this class, and freed.
 */
public final class PagePool implements AutoCloseable {
  final Budget budget;
  final Depot depot;

  /**
   * A pool's counters at one instant. They include those of its children.
   *
   * @param inUseBytes the size of the pages that are out
   * @param idleBytes the size of the pages kept for reuse; zero for a child, which uses its
   *     parent's
   * @param peakBytes the highest that {@code inUseBytes} has been
   * @param allocations how many requests got new memory
   * @param reuses how many requests got an idle page
   */
  public record Stats(
      long inUseBytes, long idleBytes, long peakBytes, long allocations, long reuses) {}

  private PagePool(Budget budget, Depot depot) {
    this.budget = budget;
    this.depot = depot;
  }

  /** {@return a pool that holds at most {@code bytes}, in use and idle together} */
  @CheckReturnValue
  public static PagePool withLimit(long bytes) {
    return root(bytes, Depot.Policy.RECYCLE);
  }

  /**
   * {@return a slow pool for tests} It frees each page at its last close, so a segment that is kept
   * longer throws, and its leak reports show where the page was allocated.
   */
  @CheckReturnValue
  public static PagePool strict(long bytes) {
    return root(bytes, Depot.Policy.FREE_AND_TRACE);
  }

  static PagePool unrecycled() {
    return root(Long.MAX_VALUE, Depot.Policy.FREE);
  }

  private static PagePool root(long limit, Depot.Policy policy) {
    Budget budget = new Budget(limit, null);
    return new PagePool(budget, new Depot(budget, policy));
  }

  /**
   * {@return a pool for one query} Its pages count against both limits, and it shares this pool's
   * idle pages.
   */
  @CheckReturnValue
  public PagePool child(long limit) {
    try (SpinLock _ = budget.lock.acquire()) {
      budget.requireOpen();
    }
    return new PagePool(new Budget(limit, budget), depot);
  }

  /** {@return the limit in bytes} */
  public long limit() {
    return budget.limit;
  }

  /** {@return the counters, also after {@link #close}} */
  public Stats stats() {
    return depot.stats(budget);
  }

  /**
   * Refuses further requests, also through children, and frees the idle pages. A child leaves those
   * to its parent. Closing again does nothing.
   *
   * @throws IllegalStateException if pages are still out. They stay valid until their last close.
   */
  @Override
  public void close() {
    Reclaimer.retry();
    long pages;
    long bytes;
    try (SpinLock _ = budget.lock.acquire()) {
      if (budget.closed) {
        return;
      }
      budget.closed = true;
      pages = budget.pagesOut;
      bytes = budget.inUse;
    }
    if (depot.isRoot(budget)) {
      depot.freeAllIdle();
    }
    if (pages > 0) {
      throw new IllegalStateException(
          "the pool was closed with "
              + pages
              + (pages == 1 ? " page" : " pages")
              + " of "
              + bytes
              + " bytes still in use");
    }
  }

  @Override
  public String toString() {
    return "PagePool[limit=" + limit() + ", " + stats() + "]";
  }

  Page take(long bytes) {
    return depot.take(this, bytes);
  }
}
