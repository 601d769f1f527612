package dev.mullion.stress.pool;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.FinishLine;
import dev.mullion.stress.fixtures.SmallPool;
import dev.mullion.stress.fixtures.Values;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;

@JCStressTest
@Description("Two threads ask a pool that has two idle pages for one each.")
@Outcome(
    id = "first, later, balanced",
    expect = ACCEPTABLE,
    desc = "The left thread finished first.")
@Outcome(
    id = "later, first, balanced",
    expect = ACCEPTABLE,
    desc = "The right thread finished first.")
@Outcome(expect = FORBIDDEN, desc = "Both got the same page, or one was refused an idle page.")
@State
public class OnePageOneOwner {
  private final SmallPool pool = SmallPool.full(2);
  private final FinishLine line = new FinishLine();
  private @Nullable Int64Buffer leftPage;
  private @Nullable Int64Buffer rightPage;

  @Actor
  public void left(LLL_Result result) {
    leftPage = pool.request(Values.OLD);
    result.r1 = leftPage == null ? "refused" : line.cross();
  }

  @Actor
  public void right(LLL_Result result) {
    rightPage = pool.request(Values.NEW);
    result.r2 = rightPage == null ? "refused" : line.cross();
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pool.audit(leftPage, rightPage);
  }
}
