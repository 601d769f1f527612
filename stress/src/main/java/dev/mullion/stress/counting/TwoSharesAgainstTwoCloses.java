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
import org.openjdk.jcstress.infra.results.LLL_Result;

@JCStressTest
@Description("Two threads share the only handle while two more close it.")
@Outcome(
    id = "granted, granted, released once",
    expect = ACCEPTABLE,
    desc = "Both shares came first.")
@Outcome(
    id = {"granted, refused, released once", "refused, granted, released once"},
    expect = ACCEPTABLE,
    desc = "A close came between the shares.")
@Outcome(
    id = "refused, refused, released once",
    expect = ACCEPTABLE,
    desc = "A close came first, and both shares threw.")
@Outcome(expect = FORBIDDEN, desc = "A share got dead storage, or the count went wrong.")
@State
public class TwoSharesAgainstTwoCloses {
  private final Pin pin = new Pin(1);
  private final Int64Buffer handle = pin.lend();
  private @Nullable Int64Buffer leftShare;
  private @Nullable Int64Buffer rightShare;

  @Actor
  public void leftSharer(LLL_Result result) {
    leftShare = Attempt.orNull(handle::share);
    result.r1 = Attempt.name(leftShare);
  }

  @Actor
  public void rightSharer(LLL_Result result) {
    rightShare = Attempt.orNull(handle::share);
    result.r2 = Attempt.name(rightShare);
  }

  @Actor
  public void leftCloser() {
    handle.close();
  }

  @Actor
  public void rightCloser() {
    handle.close();
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pin.audit(leftShare, rightShare);
  }
}
