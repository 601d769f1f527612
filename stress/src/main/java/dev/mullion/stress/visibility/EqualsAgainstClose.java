package dev.mullion.stress.visibility;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Attempt;
import dev.mullion.stress.fixtures.Pin;
import dev.mullion.stress.fixtures.Values;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;

@JCStressTest
@Description(
    "One thread compares equal buffers while another closes the argument. The pin spoils the"
        + " memory.")
@Outcome(id = "true, released once", expect = ACCEPTABLE, desc = "The comparison saw live values.")
@Outcome(
    id = "refused, released once",
    expect = ACCEPTABLE,
    desc = "The close came first, and the comparison threw.")
@Outcome(
    expect = FORBIDDEN,
    desc = "The storage was released under the comparison, or its reference leaked.")
@State
public class EqualsAgainstClose {
  private static final int LENGTH = 16;

  private final Pin pin = new Pin(LENGTH);
  private final Int64Buffer handle = pin.lend();
  private final Int64Buffer twin = Int64Buffer.adopt(Values.old(LENGTH));

  @Actor
  public void comparer(LL_Result result) {
    Boolean equal = Attempt.orNull(() -> twin.equals(handle));
    result.r1 = equal == null ? "refused" : equal;
  }

  @Actor
  public void closer() {
    handle.close();
  }

  @Arbiter
  public void audit(LL_Result result) {
    result.r2 = pin.audit();
  }
}
