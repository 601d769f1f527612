package dev.mullion.stress.exclusivity;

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
import org.openjdk.jcstress.infra.results.LL_Result;

@JCStressTest
@Description(
    "One thread calls toMutable on the only handle of a pooled page while another closes that"
        + " handle.")
@Outcome(
    id = "granted, balanced",
    expect = ACCEPTABLE,
    desc = "The writer got a page, and the close did nothing.")
@Outcome(
    id = "refused, balanced",
    expect = ACCEPTABLE,
    desc = "The close gave the page back, and the writer threw.")
@Outcome(
    expect = FORBIDDEN,
    desc = "The page went to both the writer and the pool, or a copy leaked.")
@State
public class ToMutableAgainstClose {
  private final SmallPool pool = SmallPool.full(2);
  private final Int64Buffer handle = pool.take(Values.OLD);
  private @Nullable Int64Buffer written;

  @Actor
  public void writer(LL_Result result) {
    written = Attempt.orNull(() -> handle.toMutable().build());
    result.r1 = Attempt.name(written);
  }

  @Actor
  public void closer() {
    handle.close();
  }

  @Arbiter
  public void audit(LL_Result result) {
    result.r2 = pool.audit(written);
  }
}
