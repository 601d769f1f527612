package dev.mullion.microbench.headline;

import dev.mullion.microbench.Check;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;

/** What does it cost to compare two equal buffers, beside {@code Arrays.equals}? */
public class Equals extends Bulk {
  @Benchmark
  public void mullion(OnBuffers buffers) {
    Check.equal(buffers.source.equals(buffers.twin) ? 1 : 0, 1);
  }

  @Benchmark
  public void bare(OnArrays arrays) {
    Check.equal(Arrays.equals(arrays.source, arrays.twin) ? 1 : 0, 1);
  }
}
