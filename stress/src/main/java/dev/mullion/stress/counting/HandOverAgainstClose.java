package dev.mullion.stress.counting;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.FinishLine;
import dev.mullion.stress.fixtures.Pin;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;

@JCStressTest
@Description(
    "One thread shares its handle and closes the original, while another closes a sibling.")
@Outcome(
    id = "first, later, released once",
    expect = ACCEPTABLE,
    desc = "The hand-over finished first.")
@Outcome(
    id = "later, first, released once",
    expect = ACCEPTABLE,
    desc = "The sibling's close finished first.")
@Outcome(
    expect = FORBIDDEN,
    desc = "A close missed the new share, and released the storage under it.")
@State
public class HandOverAgainstClose {
  private final Pin pin = new Pin(1);
  private final Int64Buffer handle = pin.lend();
  private final Int64Buffer sibling = handle.share();
  private final FinishLine line = new FinishLine();
  private @Nullable Int64Buffer share;

  @Actor
  public void handOver(LLL_Result result) {
    share = handle.share();
    handle.close();
    result.r1 = line.cross();
  }

  @Actor
  public void closer(LLL_Result result) {
    sibling.close();
    result.r2 = line.cross();
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pin.audit(share);
  }
}
