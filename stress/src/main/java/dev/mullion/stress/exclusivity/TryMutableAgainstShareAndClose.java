package dev.mullion.stress.exclusivity;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE_INTERESTING;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Adopted;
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
@Description("Three threads at once call tryMutable, share and close on the only handle.")
@Outcome(id = "in place, refused", expect = ACCEPTABLE, desc = "The writer consumed the handle.")
@Outcome(
    id = "declined, old value",
    expect = ACCEPTABLE,
    desc = "The share came first, and the writer was turned down.")
@Outcome(
    id = "refused, old value",
    expect = ACCEPTABLE,
    desc = "The share and then the close came before the writer.")
@Outcome(id = "refused, refused", expect = ACCEPTABLE, desc = "The close came first.")
@Outcome(
    id = "declined, refused",
    expect = ACCEPTABLE_INTERESTING,
    desc = "The writer came while the close was under way.")
@Outcome(expect = FORBIDDEN, desc = "The writer and the share both got the storage.")
@State
public class TryMutableAgainstShareAndClose {
  private final Adopted storage = new Adopted();
  private final Int64Buffer handle = storage.adopt();
  private @Nullable Int64Buffer share;

  @Actor
  public void writer(LL_Result result) {
    result.r1 = storage.tryMutable(handle);
  }

  @Actor
  public void sharer() {
    share = Attempt.orNull(handle::share);
  }

  @Actor
  public void closer() {
    handle.close();
  }

  @Arbiter
  public void audit(LL_Result result) {
    result.r2 = Values.readAndClose(share);
  }
}
