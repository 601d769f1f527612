package dev.mullion.stress.exclusivity;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Adopted;
import dev.mullion.stress.fixtures.Attempt;
import dev.mullion.stress.fixtures.FinishLine;
import dev.mullion.stress.fixtures.Values;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLLL_Result;

@JCStressTest
@Description(
    "One thread calls tryMutable on a handle that has a sibling, while another copies that handle.")
@Outcome(
    id = "declined, first, old value, later",
    expect = ACCEPTABLE,
    desc = "The writer finished first.")
@Outcome(
    id = "declined, later, old value, first",
    expect = ACCEPTABLE,
    desc = "The reader finished first.")
@Outcome(expect = FORBIDDEN, desc = "The attempt closed the handle or the storage for a moment.")
@State
public class FailedTryMutableDisturbsNobody {
  private final Adopted storage = new Adopted();
  private final Int64Buffer sibling = storage.adopt();
  private final Int64Buffer handle = sibling.share();
  private final FinishLine line = new FinishLine();

  @Actor
  public void writer(LLLL_Result result) {
    result.r1 = storage.tryMutable(handle);
    result.r2 = line.cross();
  }

  @Actor
  public void reader(LLLL_Result result) {
    result.r3 = Values.name(Attempt.orNull(handle::toArray));
    result.r4 = line.cross();
  }
}
