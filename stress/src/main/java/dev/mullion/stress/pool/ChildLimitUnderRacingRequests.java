package dev.mullion.stress.pool;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Attempt;
import dev.mullion.stress.fixtures.SmallPool;
import dev.mullion.stress.fixtures.Values;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLLL_Result;

@JCStressTest
@Description(
    "Two threads ask a child pool for a page. Its limit is one, and its parent has two idle.")
@Outcome(
    id = "granted, refused, balanced, balanced",
    expect = ACCEPTABLE,
    desc = "The left thread got the page.")
@Outcome(
    id = "refused, granted, balanced, balanced",
    expect = ACCEPTABLE,
    desc = "The right thread got the page.")
@Outcome(
    expect = FORBIDDEN,
    desc = "Both passed the child's limit, both were refused, or a refusal stayed charged.")
@State
public class ChildLimitUnderRacingRequests {
  private final SmallPool parent = SmallPool.full(2);
  private final SmallPool child = parent.child(1);
  private @Nullable Int64Buffer leftPage;
  private @Nullable Int64Buffer rightPage;

  @Actor
  public void left(LLLL_Result result) {
    leftPage = child.request(Values.OLD);
    result.r1 = Attempt.name(leftPage);
  }

  @Actor
  public void right(LLLL_Result result) {
    rightPage = child.request(Values.NEW);
    result.r2 = Attempt.name(rightPage);
  }

  @Arbiter
  public void audit(LLLL_Result result) {
    result.r3 = child.audit(leftPage, rightPage);
    result.r4 = parent.audit();
  }
}
