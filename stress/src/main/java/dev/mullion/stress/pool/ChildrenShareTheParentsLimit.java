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
import org.openjdk.jcstress.infra.results.LLLLL_Result;

@JCStressTest
@Description("Two threads each ask their own child pool for a page, and the parent's limit is one.")
@Outcome(
    id = "granted, refused, balanced, balanced, balanced",
    expect = ACCEPTABLE,
    desc = "The left child got the page.")
@Outcome(
    id = "refused, granted, balanced, balanced, balanced",
    expect = ACCEPTABLE,
    desc = "The right child got the page.")
@Outcome(
    expect = FORBIDDEN,
    desc = "Both passed the parent's limit, or the refused child stayed charged.")
@State
public class ChildrenShareTheParentsLimit {
  private final SmallPool parent = SmallPool.full(1);
  private final SmallPool leftChild = parent.child(1);
  private final SmallPool rightChild = parent.child(1);
  private @Nullable Int64Buffer leftPage;
  private @Nullable Int64Buffer rightPage;

  @Actor
  public void left(LLLLL_Result result) {
    leftPage = leftChild.request(Values.OLD);
    result.r1 = Attempt.name(leftPage);
  }

  @Actor
  public void right(LLLLL_Result result) {
    rightPage = rightChild.request(Values.NEW);
    result.r2 = Attempt.name(rightPage);
  }

  @Arbiter
  public void audit(LLLLL_Result result) {
    result.r3 = leftChild.audit(leftPage);
    result.r4 = rightChild.audit(rightPage);
    result.r5 = parent.audit();
  }
}
