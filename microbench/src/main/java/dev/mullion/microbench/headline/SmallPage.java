package dev.mullion.microbench.headline;

import static dev.mullion.microbench.Flags.EXECUTOR;
import static dev.mullion.microbench.Flags.NATIVE;
import static dev.mullion.microbench.Flags.NETTY_THREADS;
import static dev.mullion.microbench.Flags.OPEN_MISC;
import static dev.mullion.microbench.Flags.OPEN_NIO;
import static dev.mullion.microbench.Flags.UNSAFE;

import dev.mullion.buffer.Int8Builder;
import dev.mullion.microbench.Arrow;
import dev.mullion.microbench.Netty;
import dev.mullion.microbench.Pool;
import dev.mullion.microbench.Suite;
import io.netty.buffer.ByteBuf;
import org.apache.arrow.memory.ArrowBuf;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.infra.Blackhole;

/** What does it cost to take 8 KiB that can be written, and release it? */
public class SmallPage extends Suite {
  private static final int BYTES = 8 << 10;

  @Benchmark
  public void mullion(Blackhole escape) {
    try (Int8Builder page = Int8Builder.allocate(Pool.PAGES, BYTES)) {
      escape.consume(page);
    }
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, OPEN_MISC, UNSAFE, NATIVE, EXECUTOR, NETTY_THREADS})
  public void netty(Netty netty, Blackhole escape) {
    ByteBuf page = netty.take(BYTES);
    escape.consume(page);
    page.release();
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, UNSAFE, NATIVE})
  public void arrow(Arrow arrow, Blackhole escape) {
    try (ArrowBuf page = arrow.take(BYTES)) {
      escape.consume(page);
    }
  }
}
