package dev.mullion.stress.visibility;

import static org.openjdk.jcstress.annotations.Expect.ACCEPTABLE;
import static org.openjdk.jcstress.annotations.Expect.FORBIDDEN;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Adopted;
import dev.mullion.stress.fixtures.Attempt;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Description;
import org.openjdk.jcstress.annotations.JCStressTest;
import org.openjdk.jcstress.annotations.Outcome;
import org.openjdk.jcstress.annotations.State;
import org.openjdk.jcstress.infra.results.LL_Result;

@JCStressTest
@Description(
    "One thread compares equal buffers while another makes one of them writable and writes.")
@Outcome(
    id = "true, in place",
    expect = ACCEPTABLE,
    desc = "The comparison ended before the write.")
@Outcome(
    id = "refused, in place",
    expect = ACCEPTABLE,
    desc = "The handle was consumed first or meanwhile, and the comparison threw.")
@Outcome(expect = FORBIDDEN, desc = "The comparison answered from values written after the claim.")
@State
public class EqualsAgainstInPlaceWrite {
  private final Adopted storage = new Adopted();
  private final Int64Buffer handle = storage.adopt();
  private final Int64Buffer twin = new Adopted().adopt();

  @Actor
  public void comparer(LL_Result result) {
    Boolean equal = Attempt.orNull(() -> twin.equals(handle));
    result.r1 = equal == null ? "refused" : equal;
  }

  @Actor
  public void writer(LL_Result result) {
    result.r2 = storage.tryMutable(handle);
  }
}
