package dev.mullion.microbench;

import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Arrow's root allocator, on its unsafe allocation manager. */
@State(Scope.Benchmark)
public class Arrow {
  private final BufferAllocator memory = new RootAllocator();

  public ArrowBuf take(long bytes) {
    return memory.buffer(bytes);
  }
}
