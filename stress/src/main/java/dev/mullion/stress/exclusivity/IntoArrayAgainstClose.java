package dev.mullion.stress.exclusivity;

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
    "One thread calls intoArray on the only handle of foreign storage while another closes that"
        + " handle.")
@Outcome(
    id = "old value, released once",
    expect = ACCEPTABLE,
    desc = "The caller got a whole copy.")
@Outcome(
    id = "refused, released once",
    expect = ACCEPTABLE,
    desc = "The close came first, and the call threw.")
@Outcome(expect = FORBIDDEN, desc = "The pin was closed under the copy, twice or never.")
@State
public class IntoArrayAgainstClose {
  private final Pin pin = new Pin(16);
  private final Int64Buffer handle = pin.lend();

  @Actor
  public void taker(LL_Result result) {
    result.r1 = Values.name(Attempt.orNull(handle::intoArray));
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
