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
import org.openjdk.jcstress.infra.results.LL_Result;

@JCStressTest
@Description("One thread calls toMutable and writes, while another reads a sibling and closes it.")
@Outcome(
    id = "copied, old value",
    expect = ACCEPTABLE,
    desc = "The reader was still there, so the writer copied.")
@Outcome(
    id = "in place, old value",
    expect = ACCEPTABLE,
    desc = "The reader had left, so the writer did not copy.")
@Outcome(expect = FORBIDDEN, desc = "The reader saw the write.")
@State
public class CopyOnWriteAgainstReader {
  private final Adopted storage = new Adopted();
  private final Int64Buffer handle = storage.adopt();
  private final Int64Buffer sibling = handle.share();

  @Actor
  public void writer(LL_Result result) {
    result.r1 = storage.toMutable(handle);
  }

  @Actor
  public void reader(LL_Result result) {
    result.r2 = Values.readAndClose(sibling);
  }
}
