package dev.mullion.microbench.headline;

import static dev.mullion.microbench.Flags.EXECUTOR;
import static dev.mullion.microbench.Flags.NATIVE;
import static dev.mullion.microbench.Flags.NETTY_THREADS;
import static dev.mullion.microbench.Flags.OPEN_MISC;
import static dev.mullion.microbench.Flags.OPEN_NIO;
import static dev.mullion.microbench.Flags.UNSAFE;

import dev.mullion.buffer.Int8Buffer;
import dev.mullion.microbench.Arrow;
import dev.mullion.microbench.Netty;
import dev.mullion.microbench.Suite;
import io.netty.buffer.ByteBuf;
import org.apache.arrow.memory.ArrowBuf;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.infra.Blackhole;

/** What does it cost to get 1 MiB of zeroes to read, and release them? */
public class Zeroed extends Suite {
  private static final int BYTES = 1 << 20;

  @Benchmark
  public void mullion(Blackhole escape) {
    try (Int8Buffer zeroes = Int8Buffer.zeroed(BYTES)) {
      escape.consume(zeroes);
    }
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, OPEN_MISC, UNSAFE, NATIVE, EXECUTOR, NETTY_THREADS})
  public void netty(Netty netty, Blackhole escape) {
    ByteBuf zeroes = netty.take(BYTES).writeZero(BYTES);
    escape.consume(zeroes);
    zeroes.release();
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, UNSAFE, NATIVE})
  public void arrow(Arrow arrow, Blackhole escape) {
    try (ArrowBuf zeroes = arrow.take(BYTES)) {
      escape.consume(zeroes.setZero(0, BYTES));
    }
  }
}
