package dev.mullion.stress.pool;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.FinishLine;
import dev.mullion.stress.fixtures.SmallPool;
import dev.mullion.stress.fixtures.Values;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;

@JCStressTest
@Description("Two threads each give a page back to one pool.")
@Outcome(
    id = "first, later, balanced",
    expect = ACCEPTABLE,
    desc = "The left thread finished first.")
@Outcome(
    id = "later, first, balanced",
    expect = ACCEPTABLE,
    desc = "The right thread finished first.")
@Outcome(expect = FORBIDDEN, desc = "A page or its charge was lost.")
@State
public class TwoReleases {
  private final SmallPool pool = SmallPool.full(2);
  private final Int64Buffer leftPage = pool.take(Values.OLD);
  private final Int64Buffer rightPage = pool.take(Values.OLD);
  private final FinishLine line = new FinishLine();

  @Actor
  public void left(LLL_Result result) {
    leftPage.close();
    result.r1 = line.cross();
  }

  @Actor
  public void right(LLL_Result result) {
    rightPage.close();
    result.r2 = line.cross();
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pool.audit();
  }
}
