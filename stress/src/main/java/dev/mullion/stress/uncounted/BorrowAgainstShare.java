package dev.mullion.stress.uncounted;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE_INTERESTING;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Attempt;
import dev.mullion.stress.fixtures.Values;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;

@JCStressTest
@Description("A borrow ends while another thread, which was shown the lent handle, shares it.")
@Outcome(
    id = "returned, not lent yet",
    expect = ACCEPTABLE,
    desc = "The sharer looked before the borrow began.")
@Outcome(
    id = "returned, refused",
    expect = ACCEPTABLE,
    desc = "The borrow ended first, and the share threw.")
@Outcome(
    id = "threw, revoked",
    expect = ACCEPTABLE_INTERESTING,
    desc = "The share came first. The borrow closed it and threw.")
@Outcome(
    id = "threw, refused",
    expect = ACCEPTABLE_INTERESTING,
    desc = "The borrow ended while the share was being made, and both threw.")
@Outcome(expect = FORBIDDEN, desc = "A handle on the array is open after the borrow.")
@State
public class BorrowAgainstShare {
  private static final int MAX_SPINS = 64;

  private final long[] array = Values.old(1);
  private volatile @Nullable Int64Buffer lent;
  private volatile boolean arrived;
  private @Nullable Int64Buffer share;

  @Actor
  public void lender(LL_Result result) {
    result.r1 =
        Attempt.orNull(() -> Int64Buffer.borrow(array, this::show)) == null ? "threw" : "returned";
  }

  @Actor
  public void sharer() {
    Int64Buffer seen = lent;
    if (seen != null) {
      arrived = true;
      share = Attempt.orNull(seen::share);
    }
  }

  @Arbiter
  public void audit(LL_Result result) {
    if (share != null) {
      result.r2 = share.isOpen() ? "still open" : "revoked";
    } else {
      result.r2 = arrived ? "refused" : "not lent yet";
    }
  }

  /** Waits a little for the sharer, who would otherwise seldom meet the end of the borrow. */
  private long show(Int64Buffer handle) {
    lent = handle;
    for (int spins = 0; spins < MAX_SPINS && !arrived; spins++) {
      Thread.onSpinWait();
    }
    return handle.get(0);
  }
}
