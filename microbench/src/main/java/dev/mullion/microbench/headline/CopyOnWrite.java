package dev.mullion.microbench.headline;

import dev.mullion.buffer.Int64Builder;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.infra.Blackhole;

/** What does it cost to write to a buffer that is shared, beside {@code Arrays.copyOf}? */
public class CopyOnWrite extends Bulk {
  @Benchmark
  public void mullion(OnBuffers buffers, Blackhole escape) {
    try (Int64Builder copy = buffers.source.share().toMutable()) {
      copy.set(0, 1);
      escape.consume(copy);
    }
  }

  @Benchmark
  public void bare(OnArrays arrays, Blackhole escape) {
    long[] copy = Arrays.copyOf(arrays.source, arrays.source.length);
    copy[0] = 1;
    escape.consume(copy);
  }
}
