package dev.mullion.stress.visibility;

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
@Description(
    "One thread reads a pool's only page and closes it, while another asks for a page and writes to"
        + " it.")
@Outcome(
    id = "old value, granted, balanced",
    expect = ACCEPTABLE,
    desc = "The page came back, and then the writer got it.")
@Outcome(id = "old value, refused, balanced", expect = ACCEPTABLE, desc = "The page was still out.")
@Outcome(expect = FORBIDDEN, desc = "A read through an open handle saw the next owner's write.")
@State
public class ReadBeforeReuse {
  private final SmallPool pool = SmallPool.full(1);
  private final Int64Buffer page = pool.take(Values.OLD);
  private @Nullable Int64Buffer reused;

  @Actor
  public void reader(LLL_Result result) {
    result.r1 = Values.readAndClose(page);
  }

  @Actor
  public void writer(LLL_Result result) {
    reused = pool.request(Values.NEW);
    result.r2 = Attempt.name(reused);
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pool.audit(reused);
  }
}
