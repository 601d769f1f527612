package dev.mullion.microbench.headline;

import static dev.mullion.microbench.Flags.EXECUTOR;
import static dev.mullion.microbench.Flags.NATIVE;
import static dev.mullion.microbench.Flags.NETTY_THREADS;
import static dev.mullion.microbench.Flags.OPEN_MISC;
import static dev.mullion.microbench.Flags.OPEN_NIO;
import static dev.mullion.microbench.Flags.UNSAFE;

import dev.mullion.buffer.Int8Builder;
import dev.mullion.microbench.Arrow;
import dev.mullion.microbench.Libc;
import dev.mullion.microbench.Netty;
import dev.mullion.microbench.Pool;
import dev.mullion.microbench.Suite;
import io.netty.buffer.ByteBuf;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.apache.arrow.memory.ArrowBuf;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What does it cost to take a large page, fill it and release it? All fill with the same copy. */
@State(Scope.Benchmark)
public class LargePage extends Suite {
  /** 10.5 MiB and 64 MiB. */
  @Param({"11010048", "67108864"})
  public int pageBytes;

  private MemorySegment source;

  /** A page that is never given back. */
  @State(Scope.Thread)
  public static class Kept {
    private @Nullable MemorySegment page;

    MemorySegment of(int bytes) {
      if (page == null) {
        page = Arena.global().allocate(bytes, 64);
      }
      return page;
    }
  }

  @Setup
  public void open() {
    source = Arena.global().allocate(pageBytes, 64).fill((byte) 1);
  }

  @Benchmark
  public void mullion() {
    try (Int8Builder page = Int8Builder.allocate(Pool.PAGES, pageBytes)) {
      page.appendUnzeroed(pageBytes, this::fill);
      page.build().close();
    }
  }

  @Benchmark
  public void bare(Kept kept) {
    fill(kept.of(pageBytes));
  }

  @Benchmark
  public void arena() {
    try (Arena arena = Arena.ofConfined()) {
      fill(arena.allocate(pageBytes));
    }
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, OPEN_MISC, UNSAFE, NATIVE, EXECUTOR, NETTY_THREADS})
  public void netty(Netty netty) {
    fillAndRelease(netty.take(pageBytes));
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, OPEN_MISC, UNSAFE, NATIVE, EXECUTOR, NETTY_THREADS})
  public void nettyLargeChunks(Netty.LargeChunks netty) {
    fillAndRelease(netty.take(pageBytes));
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, UNSAFE, NATIVE})
  public void arrow(Arrow arrow) {
    try (ArrowBuf page = arrow.take(pageBytes)) {
      fill(Libc.segmentAt(page.memoryAddress(), pageBytes));
    }
  }

  private void fillAndRelease(ByteBuf page) {
    fill(Libc.segmentAt(page.memoryAddress(), pageBytes));
    page.release();
  }

  private long fill(MemorySegment page) {
    page.copyFrom(source);
    return pageBytes;
  }
}
