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
@Description("Two threads ask for a page while two more give back the pool's only two.")
@Outcome(
    id = "granted, granted, balanced",
    expect = ACCEPTABLE,
    desc = "Each request found a page.")
@Outcome(
    id = {"granted, refused, balanced", "refused, granted, balanced"},
    expect = ACCEPTABLE,
    desc = "One request found a page.")
@Outcome(
    id = "refused, refused, balanced",
    expect = ACCEPTABLE,
    desc = "Both asked while both pages were out.")
@Outcome(expect = FORBIDDEN, desc = "A page got two owners or was lost, or the limit was passed.")
@State
public class TwoRequestsAgainstTwoReleases {
  private final SmallPool pool = SmallPool.full(2);
  private final Int64Buffer first = pool.take(Values.OLD);
  private final Int64Buffer second = pool.take(Values.OLD);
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
  public void firstReleaser() {
    first.close();
  }

  @Actor
  public void secondReleaser() {
    second.close();
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pool.audit(leftPage, rightPage);
  }
}
