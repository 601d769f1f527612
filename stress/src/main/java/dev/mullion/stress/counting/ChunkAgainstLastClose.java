package dev.mullion.stress.counting;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Chunks;
import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Attempt;
import dev.mullion.stress.fixtures.Pin;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;

@JCStressTest
@Description("One thread cuts a chunk from the only handle while another closes that handle.")
@Outcome(
    id = "granted, released once",
    expect = ACCEPTABLE,
    desc = "The cursor came first, and its chunk kept the storage.")
@Outcome(
    id = "refused, released once",
    expect = ACCEPTABLE,
    desc = "The close came first, and there was no cursor.")
@Outcome(expect = FORBIDDEN, desc = "The chunk got dead storage, or the cursor kept a reference.")
@State
public class ChunkAgainstLastClose {
  private final Pin pin = new Pin(4);
  private final Int64Buffer handle = pin.lend();
  private @Nullable Int64Buffer chunk;

  @Actor
  public void scanner(LL_Result result) {
    Chunks<Int64Buffer> cursor = Attempt.orNull(() -> handle.chunks(1));
    if (cursor != null) {
      try (cursor) {
        chunk = cursor.iterator().next();
      }
    }
    result.r1 = Attempt.name(cursor);
  }

  @Actor
  public void closer() {
    handle.close();
  }

  @Arbiter
  public void audit(LL_Result result) {
    result.r2 = pin.audit(chunk);
  }
}
