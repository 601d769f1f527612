package dev.mullion.stress.counting;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Chunks;
import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Pin;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;

@JCStressTest
@Description("One thread abandons a cursor midway while another closes its only chunk.")
@Outcome(
    id = "last, not last, released once",
    expect = ACCEPTABLE,
    desc = "The cursor released the storage.")
@Outcome(
    id = "not last, last, released once",
    expect = ACCEPTABLE,
    desc = "The chunk released the storage.")
@Outcome(
    expect = FORBIDDEN,
    desc = "The chunks that were never cut leaked, or the lease was given back twice.")
@State
public class CursorAgainstChunk {
  private final Pin pin = new Pin(4);
  private final Chunks<Int64Buffer> cursor;
  private final Int64Buffer chunk;

  public CursorAgainstChunk() {
    try (Int64Buffer page = pin.lend()) {
      cursor = page.chunks(1);
    }
    chunk = cursor.iterator().next();
  }

  @Actor
  public void scanner(LLL_Result result) {
    cursor.close();
    result.r1 = pin.role();
  }

  @Actor
  public void worker(LLL_Result result) {
    result.r2 = pin.close(chunk);
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pin.audit();
  }
}
