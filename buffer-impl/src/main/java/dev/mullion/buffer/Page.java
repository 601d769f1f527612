package dev.mullion.buffer;

import java.lang.foreign.Arena;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import org.jspecify.annotations.Nullable;

/**
 * A block of native memory that makes many trips out of a pool.
 *
 * <p>While it is out, only its storage or builder refers to it. So if the collector finds it, its
 * handles were dropped unclosed. One registration covers every trip and every cut.
 */
final class Page implements Backing {
  final long size;

  /** The next idle page of this size. */
  @Nullable Page below;

  private final Memory memory;
  private final Remains remains;
  private final Cleaner.Cleanable registration;
  private PagePool pool;

  @SuppressWarnings("MustBeClosedChecker") // Remains closes the arena.
  Page(PagePool pool, long size, @Nullable Throwable origin) {
    // A failed allocation leaves the arena empty, and an empty arena needs no close.
    Arena arena = Arena.ofShared();
    this.memory = Memory.of(arena.allocate(size, Shelves.ALIGNMENT));
    this.size = size;
    this.pool = pool;
    this.remains = new Remains(arena, size, pool.budget, origin);
    this.registration = Reclaimer.CLEANER.register(this, remains);
  }

  @Override
  public Memory memory() {
    return memory;
  }

  @Override
  public PagePool pool() {
    return pool;
  }

  @Override
  public void release() {
    pool.depot.takeBack(this);
  }

  void goOut(PagePool taker) {
    // Storing a reference in an old object costs the collector a fence, so skip it if possible.
    if (pool != taker) {
      pool = taker;
      remains.budget = taker.budget;
    }
    remains.out = true;
  }

  void goIdle() {
    remains.out = false;
  }

  /** Frees the memory, and runs {@code refund} once it is really gone. */
  void free(Runnable refund) {
    try {
      remains.refund = refund;
      registration.clean();
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  /** What frees a page. It must not reach the page, nor the pool that may shelve it. */
  private static final class Remains implements Runnable {
    private final Arena arena;
    private final long size;
    private final @Nullable Throwable origin;
    Budget budget;
    boolean out = true;

    /** Null if the collector found the page: it was leaked, or its pool was dropped. */
    @Nullable Runnable refund;

    Remains(Arena arena, long size, Budget budget, @Nullable Throwable origin) {
      this.arena = arena;
      this.size = size;
      this.budget = budget;
      this.origin = origin;
    }

    @Override
    public void run() {
      if (refund != null) {
        Reclaimer.free(arena, refund);
      } else if (out) {
        try (Cleanup _ = () -> Reclaimer.free(arena, () -> budget.lockAndRefund(size))) {
          reportLeak();
        }
      } else {
        Reclaimer.free(arena, () -> {});
      }
    }

    private void reportLeak() {
      String hint = origin == null ? "; PagePool.strict shows where it was allocated" : "";
      System.getLogger(PagePool.class.getName())
          .log(
              System.Logger.Level.WARNING,
              "a page of "
                  + size
                  + " bytes leaked: a handle, cursor or builder was never closed"
                  + hint,
              origin);
    }
  }
}
