package dev.mullion.stress.counting;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Attempt;
import dev.mullion.stress.fixtures.Pin;
import dev.mullion.stress.fixtures.Values;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;

@JCStressTest
@Description(
    "One thread shares the only handle and closes the share, while another closes the handle.")
@Outcome(
    id = "old value, released once",
    expect = ACCEPTABLE,
    desc = "The share came first and read live storage.")
@Outcome(
    id = "refused, released once",
    expect = ACCEPTABLE,
    desc = "The close came first, and the share threw.")
@Outcome(
    expect = FORBIDDEN,
    desc = "Released storage came back to life, to be read or released again.")
@State
public class NoReturnFromZero {
  private final Pin pin = new Pin(1);
  private final Int64Buffer handle = pin.lend();

  @Actor
  public void visitor(LL_Result result) {
    result.r1 = Values.readAndClose(Attempt.orNull(handle::share));
  }

  @Actor
  public void closer() {
    handle.close();
  }

  @Arbiter
  public void audit(LL_Result result) {
    result.r2 = pin.audit();
  }
}
