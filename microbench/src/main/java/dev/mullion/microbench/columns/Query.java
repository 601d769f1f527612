package dev.mullion.microbench.columns;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** How a column is summed. */
@State(Scope.Benchmark)
public class Query {
  @Param("1024")
  public int chunkRows;

  /** The accumulator's width: 64, which wraps round, or 128. */
  @Param("64")
  public int bits;

  @Setup
  public void check() {
    if (chunkRows < 1 || (bits != 64 && bits != 128)) {
      throw new IllegalArgumentException("chunkRows must be positive, and bits 64 or 128");
    }
  }
}
