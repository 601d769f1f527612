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
@Description("Two threads call tryMutable on the same, only handle.")
@Outcome(
    id = "in place, refused",
    expect = ACCEPTABLE,
    desc = "The left thread consumed the handle.")
@Outcome(
    id = "refused, in place",
    expect = ACCEPTABLE,
    desc = "The right thread consumed the handle.")
@Outcome(
    id = {"in place, declined", "declined, in place"},
    expect = ACCEPTABLE_INTERESTING,
    desc = "The loser came while the winner was consuming the handle.")
@Outcome(expect = FORBIDDEN, desc = "Both threads may write, or neither may.")
@State
public class TwoWriters {
  private final Adopted storage = new Adopted();
  private final Int64Buffer handle = storage.adopt();

  @Actor
  public void left(LL_Result result) {
    result.r1 = storage.tryMutable(handle);
  }

  @Actor
  public void right(LL_Result result) {
    result.r2 = storage.tryMutable(handle);
  }
}
