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
@Description("One thread asks for a pool's idle page while another closes the pool.")
@Outcome(
    id = "granted, page out, balanced",
    expect = ACCEPTABLE,
    desc = "The request came first, and its page stayed valid.")
@Outcome(
    id = "refused, no page out, balanced",
    expect = ACCEPTABLE,
    desc = "The pool closed first, and the request threw.")
@Outcome(
    expect = FORBIDDEN,
    desc = "The pool's close missed a page that was going out, or freed it.")
@State
public class RequestAgainstPoolClose {
  private final SmallPool pool = SmallPool.full(1);
  private @Nullable Int64Buffer page;

  @Actor
  public void requester(LLL_Result result) {
    page = Attempt.orNull(() -> pool.take(Values.OLD));
    result.r1 = Attempt.name(page);
  }

  @Actor
  public void closer(LLL_Result result) {
    result.r2 = pool.close();
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pool.auditClosed(page);
  }
}
