package dev.mullion.stress.pool;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int64Builder;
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
@Description("Against the rules, one thread builds a pooled builder while another closes it.")
@Outcome(
    id = "granted, balanced",
    expect = ACCEPTABLE,
    desc = "The buffer got the page, and the close did nothing.")
@Outcome(
    id = "refused, balanced",
    expect = ACCEPTABLE,
    desc = "The close gave the page back, and the build threw.")
@Outcome(expect = FORBIDDEN, desc = "The page went to both the buffer and the pool.")
@State
public class BuildAgainstClose {
  private final SmallPool pool = SmallPool.full(1);
  private final Int64Builder builder = pool.take(Values.OLD).toMutable();
  private @Nullable Int64Buffer built;

  @Actor
  public void finisher(LL_Result result) {
    built = Attempt.orNull(builder::build);
    result.r1 = Attempt.name(built);
  }

  @Actor
  public void closer() {
    builder.close();
  }

  @Arbiter
  public void audit(LL_Result result) {
    result.r2 = pool.audit(built);
  }
}
