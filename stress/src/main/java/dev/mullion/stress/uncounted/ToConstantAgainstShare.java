package dev.mullion.stress.uncounted;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE_INTERESTING;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Adopted;
import dev.mullion.stress.fixtures.Attempt;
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
    "One thread makes the only handle a constant, while another shares it and writes through the"
        + " share.")
@Outcome(
    id = "old value, refused",
    expect = ACCEPTABLE,
    desc = "The handle was consumed, and the share threw.")
@Outcome(
    id = "old value, copied",
    expect = ACCEPTABLE,
    desc = "The share came first, and the writer got a copy.")
@Outcome(
    id = "old value, in place",
    expect = ACCEPTABLE_INTERESTING,
    desc = "The constant was a copy, which left the writer alone.")
@Outcome(expect = FORBIDDEN, desc = "The writer changed the constant.")
@State
public class ToConstantAgainstShare {
  private final Adopted storage = new Adopted();
  private final Int64Buffer handle = storage.adopt();
  private @Nullable Int64Buffer constant;

  @Actor
  public void freezer() {
    constant = handle.toConstant();
  }

  @Actor
  public void writer(LL_Result result) {
    Int64Buffer share = Attempt.orNull(handle::share);
    result.r2 = share == null ? "refused" : storage.toMutable(share);
  }

  @Arbiter
  public void audit(LL_Result result) {
    result.r1 = Values.readAndClose(constant);
  }
}
