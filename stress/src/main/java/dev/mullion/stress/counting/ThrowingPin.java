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
@Description("Two threads close the last two handles of storage whose pin throws.")
@Outcome(
    id = "threw, returned, released once",
    expect = ACCEPTABLE,
    desc = "The left thread was last and got the exception.")
@Outcome(
    id = "returned, threw, released once",
    expect = ACCEPTABLE,
    desc = "The right thread was last and got the exception.")
@Outcome(expect = FORBIDDEN, desc = "The exception was lost, or the pin was tried again.")
@State
public class ThrowingPin {
  private final Pin pin = new Pin(1);
  private final Int64Buffer first =
      pin.lend(
          () -> {
            throw new UnsupportedOperationException("the pin fails");
          });
  private final Int64Buffer second = first.share();

  @Actor
  public void left(LLL_Result result) {
    result.r1 = close(first);
  }

  @Actor
  public void right(LLL_Result result) {
    result.r2 = close(second);
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pin.audit();
  }

  private static String close(Int64Buffer handle) {
    try {
      handle.close();
      return "returned";
    } catch (UnsupportedOperationException fromPin) {
      return "threw";
    }
  }
}
