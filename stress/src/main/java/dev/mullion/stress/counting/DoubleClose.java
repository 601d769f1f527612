package dev.mullion.stress.counting;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Pin;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;

@JCStressTest
@Description("Two threads close the same, only handle.")
@Outcome(
    id = "last, not last, released once",
    expect = ACCEPTABLE,
    desc = "The left thread gave the reference back.")
@Outcome(
    id = "not last, last, released once",
    expect = ACCEPTABLE,
    desc = "The right thread gave the reference back.")
@Outcome(expect = FORBIDDEN, desc = "Both threads released the storage, or neither did.")
@State
public class DoubleClose {
  private final Pin pin = new Pin(1);
  private final Int64Buffer handle = pin.lend();

  @Actor
  public void left(LLL_Result result) {
    result.r1 = pin.close(handle);
  }

  @Actor
  public void right(LLL_Result result) {
    result.r2 = pin.close(handle);
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pin.audit();
  }
}
