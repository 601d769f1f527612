package dev.mullion.stress.counting;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Pin;
import dev.mullion.stress.fixtures.Values;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLLL_Result;

@JCStressTest
@Description(
    "One thread copies out of foreign storage with toMutable while another closes the other"
        + " handle.")
@Outcome(
    id = "old value, last, not last, released once",
    expect = ACCEPTABLE,
    desc = "The copy-out closed the pin.")
@Outcome(
    id = "old value, not last, last, released once",
    expect = ACCEPTABLE,
    desc = "The other handle's close closed the pin.")
@Outcome(expect = FORBIDDEN, desc = "The pin was closed under the copy, twice or never.")
@State
public class PinClosedOnceByCopyOut {
  private final Pin pin = new Pin(1);
  private final Int64Buffer handle = pin.lend();
  private final Int64Buffer sibling = handle.share();

  @Actor
  public void copier(LLLL_Result result) {
    result.r1 = Values.readAndClose(handle.toMutable().build());
    result.r2 = pin.role();
  }

  @Actor
  public void closer(LLLL_Result result) {
    result.r3 = pin.close(sibling);
  }

  @Arbiter
  public void audit(LLLL_Result result) {
    result.r4 = pin.audit();
  }
}
