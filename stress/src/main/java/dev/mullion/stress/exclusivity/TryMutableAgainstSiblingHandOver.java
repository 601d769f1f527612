package dev.mullion.stress.exclusivity;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Adopted;
import dev.mullion.stress.fixtures.Attempt;
import dev.mullion.stress.fixtures.FinishLine;
import dev.mullion.stress.fixtures.Values;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLLL_Result;

@JCStressTest
@Description(
    "One thread calls tryMutable while another shares a sibling and closes it. The writer is never"
        + " alone.")
@Outcome(
    id = "declined, first, later, old value",
    expect = ACCEPTABLE,
    desc = "The writer finished first.")
@Outcome(
    id = "declined, later, first, old value",
    expect = ACCEPTABLE,
    desc = "The hand-over finished first.")
@Outcome(expect = FORBIDDEN, desc = "The writer counted the sibling's close but not its share.")
@State
public class TryMutableAgainstSiblingHandOver {
  private final Adopted storage = new Adopted();
  private final Int64Buffer handle = storage.adopt();
  private final Int64Buffer sibling = handle.share();
  private final FinishLine line = new FinishLine();
  private @Nullable Int64Buffer share;

  @Actor
  public void writer(LLLL_Result result) {
    result.r1 = storage.tryMutable(handle);
    result.r2 = line.cross();
  }

  @Actor
  public void handOver(LLLL_Result result) {
    share = Attempt.orNull(sibling::share);
    sibling.close();
    result.r3 = line.cross();
  }

  @Arbiter
  public void audit(LLLL_Result result) {
    result.r4 = Values.readAndClose(share);
  }
}
