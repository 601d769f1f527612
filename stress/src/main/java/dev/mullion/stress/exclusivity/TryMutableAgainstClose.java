package dev.mullion.stress.exclusivity;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE_INTERESTING;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int64Builder;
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
    "One thread calls tryMutable on the only handle of a pooled page while another closes that"
        + " handle.")
@Outcome(
    id = "in place, balanced",
    expect = ACCEPTABLE,
    desc = "The writer took the page, and the close did nothing.")
@Outcome(
    id = "refused, balanced",
    expect = ACCEPTABLE,
    desc = "The close gave the page back, and the writer threw.")
@Outcome(
    id = "declined, balanced",
    expect = ACCEPTABLE_INTERESTING,
    desc = "The writer came while the close was under way.")
@Outcome(expect = FORBIDDEN, desc = "The page went to both the writer and the pool, or to neither.")
@State
public class TryMutableAgainstClose {
  private final SmallPool pool = SmallPool.full(1);
  private final Int64Buffer handle = pool.take(Values.OLD);
  private @Nullable Int64Buffer written;

  @Actor
  public void writer(LL_Result result) {
    try {
      written = handle.tryMutable().map(Int64Builder::build).orElse(null);
      result.r1 = written == null ? "declined" : "in place";
    } catch (IllegalStateException closed) {
      result.r1 = "refused";
    }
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
