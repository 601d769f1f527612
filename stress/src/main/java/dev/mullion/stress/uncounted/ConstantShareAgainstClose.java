package dev.mullion.stress.uncounted;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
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
import org.openjdk.jcstress.infra.results.L_Result;

@JCStressTest
@Description("One thread shares a constant's handle while another closes it.")
@Outcome(
    id = "old value",
    expect = ACCEPTABLE,
    desc = "The share came first, and outlived the handle.")
@Outcome(id = "refused", expect = ACCEPTABLE, desc = "The close came first, and the share threw.")
@Outcome(expect = FORBIDDEN, desc = "Closing one share of a constant closed another.")
@State
public class ConstantShareAgainstClose {
  private final Int64Buffer handle = Int64Buffer.constant(Values.old(1));
  private @Nullable Int64Buffer share;

  @Actor
  public void sharer() {
    share = Attempt.orNull(handle::share);
  }

  @Actor
  public void closer() {
    handle.close();
  }

  @Arbiter
  public void audit(L_Result result) {
    result.r1 = Values.readAndClose(share);
  }
}
