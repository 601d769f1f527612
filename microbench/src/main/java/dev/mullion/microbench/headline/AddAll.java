package dev.mullion.microbench.headline;

import dev.mullion.buffer.Int64Builder;
import org.openjdk.jmh.annotations.Benchmark;

/** What does it cost to append an array to a builder, beside {@code System.arraycopy}? */
public class AddAll extends Bulk {
  @Benchmark
  public Int64Builder mullion(OnBuffers buffers, OnArrays arrays) {
    buffers.target.clear();
    buffers.target.addAll(arrays.source);
    return buffers.target;
  }

  @Benchmark
  public long[] bare(OnArrays arrays) {
    System.arraycopy(arrays.source, 0, arrays.target, 0, arrays.source.length);
    return arrays.target;
  }
}
