package dev.mullion.stress.exclusivity;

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
    "One thread calls intoArray while another shares the same handle and closes it, leaving the"
        + " count at one.")
@Outcome(
    id = "in place, refused",
    expect = ACCEPTABLE,
    desc = "The caller got the array itself, and the share threw.")
@Outcome(
    id = "refused, old value",
    expect = ACCEPTABLE,
    desc = "The handle was closed before the caller came.")
@Outcome(
    id = "copied, old value",
    expect = ACCEPTABLE_INTERESTING,
    desc = "The caller came between the share and the close.")
@Outcome(expect = FORBIDDEN, desc = "The caller got the array that the share still reads.")
@State
public class IntoArrayAgainstShareThenClose {
  private final Adopted storage = new Adopted();
  private final Int64Buffer handle = storage.adopt();
  private @Nullable Int64Buffer share;

  @Actor
  public void writer(LL_Result result) {
    result.r1 = storage.intoArray(handle);
  }

  @Actor
  public void handOver() {
    share = Attempt.orNull(handle::share);
    handle.close();
  }

  @Arbiter
  public void audit(LL_Result result) {
    result.r2 = Values.readAndClose(share);
  }
}
