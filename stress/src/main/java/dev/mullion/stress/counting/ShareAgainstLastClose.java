package dev.mullion.stress.counting;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Attempt;
import dev.mullion.stress.fixtures.Pin;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;

@JCStressTest
@Description("One thread shares the only handle while another closes it.")
@Outcome(
    id = "granted, released once",
    expect = ACCEPTABLE,
    desc = "The share came first and kept the storage.")
@Outcome(
    id = "refused, released once",
    expect = ACCEPTABLE,
    desc = "The close came first, and the share threw.")
@Outcome(expect = FORBIDDEN, desc = "The share got dead storage, or the count went wrong.")
@State
public class ShareAgainstLastClose {
  private final Pin pin = new Pin(1);
  private final Int64Buffer handle = pin.lend();
  private @Nullable Int64Buffer share;

  @Actor
  public void sharer(LL_Result result) {
    share = Attempt.orNull(handle::share);
    result.r1 = Attempt.name(share);
  }

  @Actor
  public void closer() {
    handle.close();
  }

  @Arbiter
  public void audit(LL_Result result) {
    result.r2 = pin.audit(share);
  }
}
