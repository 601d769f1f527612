package dev.mullion.stress.counting;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.FinishLine;
import dev.mullion.stress.fixtures.Leases;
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
    "One thread shares a handle and replaces the spent spare lease, while another closes that"
        + " lease's last handle.")
@Outcome(
    id = "first, later, released once",
    expect = ACCEPTABLE,
    desc = "The share finished first.")
@Outcome(
    id = "later, first, released once",
    expect = ACCEPTABLE,
    desc = "The close finished first.")
@Outcome(expect = FORBIDDEN, desc = "The spent lease was given back twice or never.")
@State
public class ShareReplacesSpentSpare {
  private final Pin pin = new Pin(1);
  private final Int64Buffer handle = pin.lend();
  private final Int64Buffer inSpare = handle.share();
  private final FinishLine line = new FinishLine();
  private @Nullable Int64Buffer share;

  public ShareReplacesSpentSpare() {
    for (int drawn = 1; drawn < Leases.SPARE_SLOTS; drawn++) {
      handle.share().close();
    }
  }

  @Actor
  public void sharer(LLL_Result result) {
    share = handle.share();
    result.r1 = line.cross();
  }

  @Actor
  public void closer(LLL_Result result) {
    inSpare.close();
    result.r2 = line.cross();
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pin.audit(handle, share);
  }
}
