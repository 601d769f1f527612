package dev.mullion.stress.visibility;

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
@Description(
    "One thread reads its handle and closes it, while another calls tryMutable on a sibling and"
        + " writes.")
@Outcome(
    id = "old value, in place",
    expect = ACCEPTABLE,
    desc = "The reader left, and then the writer wrote.")
@Outcome(id = "old value, declined", expect = ACCEPTABLE, desc = "The reader was still there.")
@Outcome(expect = FORBIDDEN, desc = "A read through an open handle saw the later write.")
@State
public class ReadBeforeInPlaceWrite {
  private final Adopted storage = new Adopted();
  private final Int64Buffer handle = storage.adopt();
  private final Int64Buffer sibling = handle.share();

  @Actor
  public void reader(LL_Result result) {
    result.r1 = Values.readAndClose(handle);
  }

  @Actor
  public void writer(LL_Result result) {
    result.r2 = storage.tryMutable(sibling);
  }
}
