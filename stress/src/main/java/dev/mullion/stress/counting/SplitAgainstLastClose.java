package dev.mullion.stress.counting;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Split;
import dev.mullion.stress.fixtures.Attempt;
import dev.mullion.stress.fixtures.Pin;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;

@JCStressTest
@Description("One thread splits the only handle in two while another closes it.")
@Outcome(
    id = "granted, released once",
    expect = ACCEPTABLE,
    desc = "The split came first, and both halves kept the storage.")
@Outcome(
    id = "refused, released once",
    expect = ACCEPTABLE,
    desc = "The close came first, and the split threw.")
@Outcome(
    expect = FORBIDDEN,
    desc = "A half got dead storage, or a split that failed midway kept a reference.")
@State
public class SplitAgainstLastClose {
  private final Pin pin = new Pin(2);
  private final Int64Buffer handle = pin.lend();
  private @Nullable Split<Int64Buffer> halves;

  @Actor
  public void splitter(LL_Result result) {
    halves = Attempt.orNull(() -> handle.splitAt(1));
    result.r1 = Attempt.name(halves);
  }

  @Actor
  public void closer() {
    handle.close();
  }

  @Arbiter
  public void audit(LL_Result result) {
    result.r2 = halves == null ? pin.audit() : pin.audit(halves.left(), halves.right());
  }
}
