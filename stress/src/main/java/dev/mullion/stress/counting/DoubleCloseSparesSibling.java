package dev.mullion.stress.counting;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.FinishLine;
import dev.mullion.stress.fixtures.Pin;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;

@JCStressTest
@Description("Two threads close the same handle, whose sibling stays open.")
@Outcome(
    id = "first, later, released once",
    expect = ACCEPTABLE,
    desc = "The left thread finished first.")
@Outcome(
    id = "later, first, released once",
    expect = ACCEPTABLE,
    desc = "The right thread finished first.")
@Outcome(expect = FORBIDDEN, desc = "The second close gave back the sibling's reference.")
@State
public class DoubleCloseSparesSibling {
  private final Pin pin = new Pin(1);
  private final Int64Buffer handle = pin.lend();
  private final Int64Buffer sibling = handle.share();
  private final FinishLine line = new FinishLine();

  @Actor
  public void left(LLL_Result result) {
    handle.close();
    result.r1 = line.cross();
  }

  @Actor
  public void right(LLL_Result result) {
    handle.close();
    result.r2 = line.cross();
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pin.audit(sibling);
  }
}
