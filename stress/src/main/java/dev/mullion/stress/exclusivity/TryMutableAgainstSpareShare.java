package dev.mullion.stress.exclusivity;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Adopted;
import dev.mullion.stress.fixtures.Attempt;
import dev.mullion.stress.fixtures.Leases;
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
@Description(
    "One thread calls tryMutable on the only handle, while another shares it from an idle spare"
        + " lease.")
@Outcome(
    id = "in place, refused",
    expect = ACCEPTABLE,
    desc = "The writer froze the spare and consumed the handle.")
@Outcome(
    id = "declined, old value",
    expect = ACCEPTABLE,
    desc = "The slot was drawn first, and the writer was turned down.")
@Outcome(
    expect = FORBIDDEN,
    desc = "The writer missed a share that raised no counter, or both lost.")
@State
public class TryMutableAgainstSpareShare {
  private final Adopted storage = new Adopted();
  private final Int64Buffer handle = Leases.withIdleSpare(storage.adopt());
  private @Nullable Int64Buffer share;

  @Actor
  public void writer(LL_Result result) {
    result.r1 = storage.tryMutable(handle);
  }

  @Actor
  public void sharer() {
    share = Attempt.orNull(handle::share);
  }

  @Arbiter
  public void audit(LL_Result result) {
    result.r2 = Values.readAndClose(share);
  }
}
