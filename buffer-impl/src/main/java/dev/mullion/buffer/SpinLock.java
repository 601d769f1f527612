package dev.mullion.buffer;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * A lock for a few instructions that never block. It costs one atomic operation, where a monitor
 * costs two.
 */
final class SpinLock implements AutoCloseable {
  private static final int SPINS_BEFORE_YIELD = 64;
  private static final VarHandle HELD = Fields.find(MethodHandles.lookup(), "held", int.class);

  private volatile int held;

  SpinLock acquire() {
    // Pairs with the release in close() (OnePageOneOwner).
    while (!HELD.compareAndSet(this, 0, 1)) {
      awaitFree();
    }
    return this;
  }

  @SuppressWarnings("ThreadPriorityCheck") // The holder may be waiting for this very core.
  private void awaitFree() {
    for (int spins = SPINS_BEFORE_YIELD; held != 0; ) {
      if (spins > 0) {
        spins--;
        Thread.onSpinWait();
      } else {
        Thread.yield();
      }
    }
  }

  @Override
  public void close() {
    HELD.setRelease(this, 0);
  }
}
