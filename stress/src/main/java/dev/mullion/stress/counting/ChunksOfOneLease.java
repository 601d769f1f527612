package dev.mullion.stress.counting;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Chunks;
import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Pin;
import java.util.Iterator;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LLL_Result;

@JCStressTest
@Description("Two threads each close a chunk from one cursor. Nothing else holds the storage.")
@Outcome(
    id = "last, not last, released once",
    expect = ACCEPTABLE,
    desc = "The left thread released the storage.")
@Outcome(
    id = "not last, last, released once",
    expect = ACCEPTABLE,
    desc = "The right thread released the storage.")
@Outcome(expect = FORBIDDEN, desc = "One close undid the other, or both gave the lease back.")
@State
public class ChunksOfOneLease {
  private final Pin pin = new Pin(2);
  private final Int64Buffer first;
  private final Int64Buffer second;

  public ChunksOfOneLease() {
    try (Int64Buffer page = pin.lend();
        Chunks<Int64Buffer> cursor = page.chunks(1)) {
      Iterator<Int64Buffer> chunks = cursor.iterator();
      first = chunks.next();
      second = chunks.next();
    }
  }

  @Actor
  public void left(LLL_Result result) {
    result.r1 = pin.close(first);
  }

  @Actor
  public void right(LLL_Result result) {
    result.r2 = pin.close(second);
  }

  @Arbiter
  public void audit(LLL_Result result) {
    result.r3 = pin.audit();
  }
}
