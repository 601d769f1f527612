package dev.mullion.stress.counting;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.FinishLine;
import dev.mullion.stress.fixtures.Pin;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;

@JCStressTest
@Description("Two threads make the first shares of one handle, so each brings a spare lease.")
@Outcome(
    id = "first, later, released once",
    expect = ACCEPTABLE,
    desc = "The left thread finished first.")
@Outcome(
    id = "later, first, released once",
    expect = ACCEPTABLE,
    desc = "The right thread finished first.")
@Outcome(
    expect = FORBIDDEN,
    desc = "The two shares were counted as one, or the spare that lost kept the storage alive.")
@State
public class TwoShares {
  private final Pin pin = new Pin(1);
  private final Int64Buffer handle = pin.lend();
  private final FinishLine line = new FinishLine();
  private @Nullable Int64Buffer leftShare;
  private @Nullable Int64Buffer rightShare;

  @Actor
  public void left(LLL_Result result) {
    leftShare = handle.share();
    result.r1 = line.cross();
  }

  @Actor
  public void right(LLL_Result result) {
    rightShare = handle.share();
    result.r2 = line.cross();
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pin.audit(handle, leftShare, rightShare);
  }
}
