package dev.mullion.stress.uncounted;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int64Builder;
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
    "One thread makes its zeroes writable and writes, while another reads zeroes of its own.")
@Outcome(
    id = "new value, first, zero, later",
    expect = ACCEPTABLE,
    desc = "The writer finished first.")
@Outcome(
    id = "new value, later, zero, first",
    expect = ACCEPTABLE,
    desc = "The reader finished first.")
@Outcome(expect = FORBIDDEN, desc = "The write reached the zero page that everybody shares.")
@State
public class ZeroPageStaysZero {
  private final Int64Buffer mine = Int64Buffer.zeroed(1);
  private final Int64Buffer theirs = Int64Buffer.zeroed(1);
  private final FinishLine line = new FinishLine();

  @Actor
  public void writer(LLLL_Result result) {
    Int64Builder builder = mine.toMutable();
    builder.set(0, Values.NEW);
    result.r1 = Values.readAndClose(builder.build());
    result.r2 = line.cross();
  }

  @Actor
  public void reader(LLLL_Result result) {
    result.r3 = Values.readAndClose(theirs);
    result.r4 = line.cross();
  }
}
