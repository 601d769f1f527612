package dev.mullion.stress.exclusivity;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Adopted;
import dev.mullion.stress.fixtures.Values;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;

@JCStressTest
@Description(
    "Two threads call tryMutable on the same handle, while a third reads a sibling and closes it.")
@Outcome(
    id = "declined, declined, old value",
    expect = ACCEPTABLE,
    desc = "Both writers came while the reader was there.")
@Outcome(
    id = {"in place, declined, old value", "in place, refused, old value"},
    expect = ACCEPTABLE,
    desc = "The left writer came after the reader had left.")
@Outcome(
    id = {"declined, in place, old value", "refused, in place, old value"},
    expect = ACCEPTABLE,
    desc = "The right writer came after the reader had left.")
@Outcome(expect = FORBIDDEN, desc = "Both writers won, or the reader saw a write.")
@State
public class TwoWritersAgainstReader {
  private final Adopted storage = new Adopted();
  private final Int64Buffer handle = storage.adopt();
  private final Int64Buffer sibling = handle.share();

  @Actor
  public void left(LLL_Result result) {
    result.r1 = storage.tryMutable(handle);
  }

  @Actor
  public void right(LLL_Result result) {
    result.r2 = storage.tryMutable(handle);
  }

  @Actor
  public void reader(LLL_Result result) {
    result.r3 = Values.readAndClose(sibling);
  }
}
