package dev.mullion.microbench;

import io.netty.buffer.AdaptiveByteBufAllocator;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.util.ResourceLeakDetector;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Each of Netty's two allocators, at its fastest: thread caches on and leak detection off. */
@State(Scope.Benchmark)
public class Netty {
  static {
    ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
  }

  /** Which allocator. */
  public enum Allocator {
    ADAPTIVE,
    POOLED
  }

  @Param public Allocator allocator;

  private ByteBufAllocator memory;

  @Setup
  public void open() {
    memory =
        switch (allocator) {
          case ADAPTIVE ->
              new AdaptiveByteBufAllocator(
                  /* preferDirect= */ true, /* useCacheForNonEventLoopThreads= */ true);
          case POOLED -> new PooledByteBufAllocator(/* preferDirect= */ true);
        };
  }

  public ByteBuf take(int bytes) {
    return memory.directBuffer(bytes);
  }

  /** A pooled allocator whose chunks are so large that it keeps a 64 MiB page for reuse. */
  @State(Scope.Benchmark)
  public static class LargeChunks {
    private static final int PAGE_BYTES = 32 << 10;
    private static final int MAX_ORDER = 14;

    private ByteBufAllocator memory;

    @Setup
    public void open() {
      memory = pooled(PAGE_BYTES, MAX_ORDER);
    }

    public ByteBuf take(int bytes) {
      return memory.directBuffer(bytes);
    }
  }

  private static ByteBufAllocator pooled(int pageBytes, int maxOrder) {
    return new PooledByteBufAllocator(
        /* preferDirect= */ true,
        /* nHeapArena= */ 0,
        /* nDirectArena= */ 1,
        pageBytes,
        maxOrder,
        PooledByteBufAllocator.defaultSmallCacheSize(),
        PooledByteBufAllocator.defaultNormalCacheSize(),
        /* useCacheForAllThreads= */ true);
  }
}
