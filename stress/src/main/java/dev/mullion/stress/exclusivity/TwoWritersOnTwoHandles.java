package dev.mullion.stress.exclusivity;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE_INTERESTING;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Adopted;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;

@JCStressTest
@Description("Two threads each call toMutable on one of two handles.")
@Outcome(
    id = "copied, in place",
    expect = ACCEPTABLE,
    desc = "The left thread copied, which left the right one alone.")
@Outcome(
    id = "in place, copied",
    expect = ACCEPTABLE,
    desc = "The right thread copied, which left the left one alone.")
@Outcome(
    id = "copied, copied",
    expect = ACCEPTABLE_INTERESTING,
    desc = "Each saw the other's handle.")
@Outcome(
    expect = FORBIDDEN,
    desc = "Both wrote in place, or one wrote while the other was copying.")
@State
public class TwoWritersOnTwoHandles {
  private final Adopted storage = new Adopted();
  private final Int64Buffer first = storage.adopt();
  private final Int64Buffer second = first.share();

  @Actor
  public void left(LL_Result result) {
    result.r1 = storage.toMutable(first);
  }

  @Actor
  public void right(LL_Result result) {
    result.r2 = storage.toMutable(second);
  }
}
