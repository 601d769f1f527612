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
    "One thread copies the only handle to an array while another closes it. The pin spoils the"
        + " memory.")
@Outcome(id = "old value, released once", expect = ACCEPTABLE, desc = "The copy is whole.")
@Outcome(
    id = "refused, released once",
    expect = ACCEPTABLE,
    desc = "The close came first, and the copy threw.")
@Outcome(
    expect = FORBIDDEN,
    desc = "The storage was released under the copy, or the copy's reference leaked.")
@State
public class CopyAgainstClose {
  private final Pin pin = new Pin(16);
  private final Int64Buffer handle = pin.lend();

  @Actor
  public void copier(LL_Result result) {
    result.r1 = Values.name(Attempt.orNull(handle::toArray));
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
