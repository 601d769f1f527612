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
import org.openjdk.jcstress.infra.results.LLL_Result;

@JCStressTest
@Description("Two threads ask for a pool's only page while a third gives it back.")
@Outcome(
    id = "granted, refused, balanced",
    expect = ACCEPTABLE,
    desc = "The left thread got the page.")
@Outcome(
    id = "refused, granted, balanced",
    expect = ACCEPTABLE,
    desc = "The right thread got the page.")
@Outcome(
    id = "refused, refused, balanced",
    expect = ACCEPTABLE,
    desc = "Both asked while the page was out.")
@Outcome(expect = FORBIDDEN, desc = "The page got two owners, or the limit was passed.")
@State
public class TwoRequestsAgainstRelease {
  private final SmallPool pool = SmallPool.full(1);
  private final Int64Buffer page = pool.take(Values.OLD);
  private @Nullable Int64Buffer leftPage;
  private @Nullable Int64Buffer rightPage;

  @Actor
  public void left(LLL_Result result) {
    leftPage = pool.request(Values.NEW);
    result.r1 = Attempt.name(leftPage);
  }

  @Actor
  public void right(LLL_Result result) {
    rightPage = pool.request(Values.NEW);
    result.r2 = Attempt.name(rightPage);
  }

  @Actor
  public void releaser() {
    page.close();
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pool.audit(leftPage, rightPage);
  }
}
