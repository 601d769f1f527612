package dev.mullion.microbench.headline;

import org.openjdk.jmh.annotations.Benchmark;

/** What does it cost to copy a buffer into an array, beside {@code System.arraycopy}? */
public class CopyTo extends Bulk {
  @Benchmark
  public long[] mullion(OnBuffers buffers, OnArrays arrays) {
    buffers.source.copyTo(arrays.target);
    return arrays.target;
  }

  /** The least that a copy costs if it holds a reference. */
  @Benchmark
  public long[] held(OnArrays arrays, Cut.Counter counter) {
    counter.count.getAndIncrement();
    long[] target = bare(arrays);
    counter.count.getAndDecrement();
    return target;
  }

  @Benchmark
  public long[] bare(OnArrays arrays) {
    System.arraycopy(arrays.source, 0, arrays.target, 0, arrays.source.length);
    return arrays.target;
  }
}
