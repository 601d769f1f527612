package dev.mullion.microbench.headline;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int64Builder;
import dev.mullion.microbench.Suite;
import dev.mullion.microbench.storage.Int64s;
import dev.mullion.microbench.storage.Storage;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The operands of a call on a whole buffer. The speed of a copy depends on where its arrays happen
 * to lie, so both contenders make theirs in the same way, and anew for each of many iterations.
 */
@Warmup(iterations = 20, time = 25, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 20, time = 25, timeUnit = TimeUnit.MILLISECONDS)
public abstract class Bulk extends Suite {
  /** Two equal arrays, and one to write. */
  @State(Scope.Thread)
  public static class OnArrays {
    @Param("8192")
    public int bytes;

    long[] source;
    long[] twin;
    long[] target;

    @Setup(Level.Iteration)
    public void fill() {
      Int64s longs = new Int64s();
      source = longs.array(bytes / Long.BYTES);
      twin = source.clone();
      target = new long[source.length];
    }
  }

  /** Two equal buffers, and a builder. */
  @State(Scope.Thread)
  public static class OnBuffers {
    @Param({"HEAP", "POOLED"})
    public Storage storage;

    Int64Buffer source;
    Int64Buffer twin;
    Int64Builder target;

    @Setup(Level.Iteration)
    public void open(OnArrays arrays) {
      source = storage.hold(new Int64s(), arrays.source);
      twin = storage.hold(new Int64s(), arrays.twin);
      target = storage.hold(new Int64s(), arrays.target).toMutable();
    }

    @TearDown(Level.Iteration)
    public void close() {
      source.close();
      twin.close();
      target.close();
    }
  }
}
