package dev.mullion.stress.counting;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Attempt;
import dev.mullion.stress.fixtures.FinishLine;
import dev.mullion.stress.fixtures.Leases;
import dev.mullion.stress.fixtures.Pin;
import java.util.Iterator;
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
    "A cursor moves on to its second lease while another thread closes a chunk of the first.")
@Outcome(
    id = "first, later, released once",
    expect = ACCEPTABLE,
    desc = "The cursor finished first.")
@Outcome(
    id = "later, first, released once",
    expect = ACCEPTABLE,
    desc = "The chunk's close finished first.")
@Outcome(
    expect = FORBIDDEN,
    desc = "The storage was released between the two leases, or the first lease leaked.")
@State
public class CursorAcrossLeases {
  private final Pin pin = new Pin(Leases.SLOTS + 1);
  private final FinishLine line = new FinishLine();
  private final Iterator<Int64Buffer> chunks;
  private final Int64Buffer handedOut;
  private @Nullable Int64Buffer finalChunk;

  public CursorAcrossLeases() {
    try (Int64Buffer page = pin.lend()) {
      chunks = page.chunks(1).iterator();
    }
    handedOut = chunks.next();
    for (int cut = 1; cut < Leases.SLOTS - 1; cut++) {
      chunks.next().close();
    }
  }

  @Actor
  public void scanner(LLL_Result result) {
    finalChunk =
        Attempt.orNull(
            () -> {
              chunks.next().close();
              return chunks.next();
            });
    result.r1 = finalChunk == null ? "refused" : line.cross();
  }

  @Actor
  public void worker(LLL_Result result) {
    handedOut.close();
    result.r2 = line.cross();
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pin.audit(finalChunk);
  }
}
