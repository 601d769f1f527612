package dev.mullion.stress.visibility;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int64Builder;
import dev.mullion.stress.fixtures.Values;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.L_Result;

@JCStressTest
@Description(
    "One thread rewrites a page in place and passes the new handle on, and another reads it.")
@Outcome(
    id = "new value",
    expect = ACCEPTABLE,
    desc = "The reader got the handle and saw what the builder wrote.")
@Outcome(
    id = "nothing yet",
    expect = ACCEPTABLE,
    desc = "The reader looked before the handle was passed.")
@Outcome(
    expect = FORBIDDEN,
    desc = "The reader saw the page as it was before the write, or a handle that is not open.")
@State
public class BuiltValuesAreSeen {
  private final Int64Buffer page = Int64Buffer.of(Values.OLD);
  private final AtomicReference<@Nullable Int64Buffer> mailbox = new AtomicReference<>();

  @Actor
  public void producer() {
    Int64Builder builder = page.toMutable();
    builder.set(0, Values.NEW);
    // Release and acquire are the least that any queue gives.
    mailbox.setRelease(builder.build());
  }

  @Actor
  public void consumer(L_Result result) {
    Int64Buffer received = mailbox.getAcquire();
    result.r1 = received == null ? "nothing yet" : Values.readAndClose(received);
  }
}
