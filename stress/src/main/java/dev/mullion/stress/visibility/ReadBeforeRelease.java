package dev.mullion.stress.visibility;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Pin;
import dev.mullion.stress.fixtures.Values;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLLL_Result;

@JCStressTest
@Description(
    "Two threads each read and close one of the last two handles. The pin spoils the memory.")
@Outcome(
    id = "old value, last, old value, not last",
    expect = ACCEPTABLE,
    desc = "The left thread released the storage.")
@Outcome(
    id = "old value, not last, old value, last",
    expect = ACCEPTABLE,
    desc = "The right thread released the storage.")
@Outcome(expect = FORBIDDEN, desc = "A read through an open handle saw released memory.")
@State
public class ReadBeforeRelease {
  private final Pin pin = new Pin(1);
  private final Int64Buffer first = pin.lend();
  private final Int64Buffer second = first.share();

  @Actor
  public void left(LLLL_Result result) {
    result.r1 = Values.readAndClose(first);
    result.r2 = pin.role();
  }

  @Actor
  public void right(LLLL_Result result) {
    result.r3 = Values.readAndClose(second);
    result.r4 = pin.role();
  }
}
