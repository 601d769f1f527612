package dev.mullion.microbench.headline;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int64Builder;
import dev.mullion.microbench.Suite;
import dev.mullion.microbench.storage.Int64s;
import dev.mullion.microbench.storage.Storage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The operands of a call on a whole buffer. The speed of a copy depends on where its arrays happen
 * to lie, so both contenders make several sets in the same way, and take the next each iteration.
 */
@Warmup(iterations = 2 * Bulk.SETS, time = 35, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 2 * Bulk.SETS, time = 30, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Bulk extends Suite {
  static final int SETS = 8;

  /**
   * A copy is slower by half where its target lies just past its source, modulo 4 KiB. Gaps of this
   * many longs spread the sets over that range, and over the places in a cache line.
   */
  private static final int GAP_STEP = 4096 / SETS / Long.BYTES + 1;

  /** Two equal arrays, and one to write. */
  @State(Scope.Thread)
  public static class OnArrays {
    @Param("8192")
    public int bytes;

    long[] source;
    long[] twin;
    long[] target;

    final List<long[][]> sets = new ArrayList<>();

    @Setup
    public void fill() {
      for (int i = 0; i < SETS; i++) {
        long[] values = new Int64s().array(bytes / Long.BYTES);
        long[] gap = new long[i * GAP_STEP];
        sets.add(new long[][] {values, values.clone(), new long[values.length], gap});
      }
    }

    @Setup(Level.Iteration)
    public void next() {
      Collections.rotate(sets, 1);
      source = sets.getFirst()[0];
      twin = sets.getFirst()[1];
      target = sets.getFirst()[2];
    }
  }

  /** Two equal buffers, and a builder. */
  @State(Scope.Thread)
  public static class OnBuffers {
    private record Operands(Int64Buffer source, Int64Buffer twin, Int64Builder target) {}

    @Param({"HEAP", "POOLED"})
    public Storage storage;

    Int64Buffer source;
    Int64Buffer twin;
    Int64Builder target;

    private final List<Operands> sets = new ArrayList<>();

    @Setup
    public void open(OnArrays arrays) {
      for (long[][] set : arrays.sets) {
        sets.add(new Operands(hold(set[0]), hold(set[1]), hold(set[2]).toMutable()));
      }
    }

    @Setup(Level.Iteration)
    public void next() {
      Collections.rotate(sets, 1);
      source = sets.getFirst().source();
      twin = sets.getFirst().twin();
      target = sets.getFirst().target();
    }

    private Int64Buffer hold(long[] values) {
      return storage.hold(new Int64s(), values);
    }
  }
}
