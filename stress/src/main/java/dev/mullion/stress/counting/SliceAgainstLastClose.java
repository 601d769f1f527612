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
@Description("One thread slices the only handle while another closes it.")
@Outcome(
    id = "granted, released once",
    expect = ACCEPTABLE,
    desc = "The slice came first and kept the storage.")
@Outcome(
    id = "refused, released once",
    expect = ACCEPTABLE,
    desc = "The close came first, and the slice threw.")
@Outcome(expect = FORBIDDEN, desc = "The slice got dead storage, or the count went wrong.")
@State
public class SliceAgainstLastClose {
  private final Pin pin = new Pin(4);
  private final Int64Buffer handle = pin.lend();
  private @Nullable Int64Buffer slice;

  @Actor
  public void slicer(LL_Result result) {
    slice = Attempt.orNull(() -> handle.slice(1, 2));
    result.r1 = Attempt.name(slice);
  }

  @Actor
  public void closer() {
    handle.close();
  }

  @Arbiter
  public void audit(LL_Result result) {
    result.r2 = pin.audit(slice);
  }
}
