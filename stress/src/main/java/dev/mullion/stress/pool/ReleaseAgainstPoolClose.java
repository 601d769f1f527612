package dev.mullion.stress.pool;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.SmallPool;
import dev.mullion.stress.fixtures.Values;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;

@JCStressTest
@Description("One thread gives a page back while another closes the pool.")
@Outcome(
    id = "no page out, balanced",
    expect = ACCEPTABLE,
    desc = "The page came back, and the pool's close freed it.")
@Outcome(
    id = "page out, balanced",
    expect = ACCEPTABLE,
    desc = "The pool closed first, and the page's close freed it.")
@Outcome(expect = FORBIDDEN, desc = "The page stayed in a closed pool, or was freed twice.")
@State
public class ReleaseAgainstPoolClose {
  private final SmallPool pool = SmallPool.empty(1);
  private final Int64Buffer page = pool.take(Values.OLD);

  @Actor
  public void releaser() {
    page.close();
  }

  @Actor
  public void closer(LL_Result result) {
    result.r1 = pool.close();
  }

  @Arbiter
  public void audit(LL_Result result) {
    result.r2 = pool.auditClosed();
  }
}
