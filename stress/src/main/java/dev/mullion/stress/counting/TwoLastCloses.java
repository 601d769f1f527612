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
@Description("Two threads each close one of the last two handles.")
@Outcome(
    id = "last, not last, released once",
    expect = ACCEPTABLE,
    desc = "The left thread released the storage.")
@Outcome(
    id = "not last, last, released once",
    expect = ACCEPTABLE,
    desc = "The right thread released the storage.")
@Outcome(
    expect = FORBIDDEN,
    desc = "Each thread took itself for the last, or each left the release to the other.")
@State
public class TwoLastCloses {
  private final Pin pin = new Pin(1);
  private final Int64Buffer first = pin.lend();
  private final Int64Buffer second = first.share();

  @Actor
  public void left(LLL_Result result) {
    result.r1 = pin.close(first);
  }

  @Actor
  public void right(LLL_Result result) {
    result.r2 = pin.close(second);
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pin.audit();
  }
}
