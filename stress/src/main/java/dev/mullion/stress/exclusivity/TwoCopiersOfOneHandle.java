package dev.mullion.stress.exclusivity;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Adopted;
import dev.mullion.stress.fixtures.Values;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;

@JCStressTest
@Description("Two threads call toMutable on the same handle, whose sibling stays open.")
@Outcome(
    id = "copied, refused, old value",
    expect = ACCEPTABLE,
    desc = "The left thread consumed the handle.")
@Outcome(
    id = "refused, copied, old value",
    expect = ACCEPTABLE,
    desc = "The right thread consumed the handle.")
@Outcome(
    expect = FORBIDDEN,
    desc = "One handle was consumed twice, or a writer took the sibling's storage.")
@State
public class TwoCopiersOfOneHandle {
  private final Adopted storage = new Adopted();
  private final Int64Buffer handle = storage.adopt();
  private final Int64Buffer sibling = handle.share();

  @Actor
  public void left(LLL_Result result) {
    result.r1 = storage.toMutable(handle);
  }

  @Actor
  public void right(LLL_Result result) {
    result.r2 = storage.toMutable(handle);
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = Values.readAndClose(sibling);
  }
}
