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
@Description(
    "One thread calls tryMutable while another reads and closes a handle in the same lease.")
@Outcome(
    id = "in place, old value",
    expect = ACCEPTABLE,
    desc = "The reader left, and then the writer wrote.")
@Outcome(id = "declined, old value", expect = ACCEPTABLE, desc = "The reader was still there.")
@Outcome(expect = FORBIDDEN, desc = "The writer took one lease to mean one handle.")
@State
public class TryMutableAgainstLeaseMate {
  private final Adopted storage = new Adopted();
  private final Int64Buffer handle;
  private final Int64Buffer mate;

  public TryMutableAgainstLeaseMate() {
    try (Int64Buffer parent = storage.adopt()) {
      handle = parent.share();
      mate = parent.share();
    }
  }

  @Actor
  public void writer(LL_Result result) {
    result.r1 = storage.tryMutable(handle);
  }

  @Actor
  public void reader(LL_Result result) {
    result.r2 = Values.readAndClose(mate);
  }
}
