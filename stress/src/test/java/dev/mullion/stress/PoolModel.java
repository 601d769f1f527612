package dev.mullion.stress;

import static dev.mullion.stress.Invariant.require;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int64Builder;
import dev.mullion.buffer.MemoryLimitException;
import dev.mullion.buffer.PagePool;
import java.util.Arrays;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Param;
import org.jetbrains.lincheck.datastructures.ThreadIdGen;
import org.jetbrains.lincheck.datastructures.Validate;

/**
 * Threads take and give back pages of two sizes, from a pool and its child, and close the pool.
 * Every answer must be the one that {@link Ledger} gives for some order of the calls.
 */
@Param(name = "thread", gen = ThreadIdGen.class)
public class PoolModel {
  private static final long SMALL = 64;
  private static final long LARGE = 128;
  private static final long LIMIT = SMALL + LARGE;
  private static final long CHILD_LIMIT = LARGE;

  /** Lincheck numbers its three threads from 1, and the calls before and after them 0 and 4. */
  private static final int THREADS = 5;

  private final PagePool pool = PagePool.withLimit(LIMIT);
  private final PagePool child = pool.child(CHILD_LIMIT);
  private final Int64Buffer[] pages = new Int64Buffer[THREADS];

  /** Gives the thread's page back if it has one, and otherwise asks for one. */
  @Operation
  public String takeOrGive(@Param(name = "thread") int thread, boolean large, boolean fromChild) {
    if (pages[thread] != null) {
      long mark = pages[thread].get(0);
      pages[thread].close();
      pages[thread] = null;
      return mark == thread ? "given" : "overwritten";
    }
    try {
      Int64Builder builder =
          Int64Builder.allocate(fromChild ? child : pool, (large ? LARGE : SMALL) / Long.BYTES);
      builder.add(thread);
      pages[thread] = builder.build();
      return "taken";
    } catch (MemoryLimitException full) {
      return "full";
    } catch (IllegalStateException closed) {
      return "closed";
    }
  }

  @Operation(runOnce = true)
  public boolean closeFindsNoPageOut() {
    try {
      pool.close();
      return true;
    } catch (IllegalStateException stillOut) {
      return false;
    }
  }

  @Validate
  public void everyPageComesBack() {
    require(heldBytes() <= LIMIT, "the limit was passed");
    for (int thread = 0; thread < THREADS; thread++) {
      if (pages[thread] != null) {
        require(takeOrGive(thread, false, false).equals("given"), "a page has two owners");
      }
    }
    pool.close();
    require(heldBytes() == 0, "the closed pool holds memory");
  }

  private long heldBytes() {
    PagePool.Stats stats = pool.stats();
    return stats.inUseBytes() + stats.idleBytes();
  }

  /** The same calls, as sums. Idle pages do not appear, as they must never cost a request. */
  public static class Ledger {
    private final long[] held = new long[THREADS];
    private final long[] heldOfChild = new long[THREADS];
    private boolean closed;

    public String takeOrGive(int thread, boolean large, boolean fromChild) {
      if (held[thread] > 0) {
        held[thread] = 0;
        heldOfChild[thread] = 0;
        return "given";
      }
      if (closed) {
        return "closed";
      }
      long size = large ? LARGE : SMALL;
      long ofChild = fromChild ? size : 0;
      if (sum(held) + size > LIMIT || sum(heldOfChild) + ofChild > CHILD_LIMIT) {
        return "full";
      }
      held[thread] = size;
      heldOfChild[thread] = ofChild;
      return "taken";
    }

    public boolean closeFindsNoPageOut() {
      closed = true;
      return sum(held) == 0;
    }

    private static long sum(long[] bytes) {
      return Arrays.stream(bytes).sum();
    }
  }
}
