package dev.mullion.microbench.headline;

import static dev.mullion.microbench.Flags.EXECUTOR;
import static dev.mullion.microbench.Flags.NATIVE;
import static dev.mullion.microbench.Flags.NETTY_THREADS;
import static dev.mullion.microbench.Flags.OPEN_MISC;
import static dev.mullion.microbench.Flags.OPEN_NIO;
import static dev.mullion.microbench.Flags.UNSAFE;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.microbench.Suite;
import dev.mullion.microbench.columns.ArrowColumn;
import dev.mullion.microbench.columns.Column;
import dev.mullion.microbench.columns.MullionColumn;
import dev.mullion.microbench.columns.NettyColumn;
import io.netty.buffer.ByteBuf;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.arrow.memory.ArrowBuf;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * What does an owned chunk cost, from its cut to its close? Every contender's handle goes to the
 * blackhole, so that it escapes as it would to an operator, and the JIT can remove none.
 */
@OperationsPerInvocation(Column.PAGE_CHUNKS)
public class Cut extends Suite {
  private static final int CHUNK_BYTES = Column.CHUNK_ROWS * Long.BYTES;

  /** A count that no other thread touches. */
  @State(Scope.Thread)
  public static class Counter {
    final AtomicLong count = new AtomicLong();
  }

  /** The least that a window holds. */
  record Window(Object page, long from, long length) {}

  @Benchmark
  public void mullion(MullionColumn.Pooled column, Blackhole escape) {
    try (var chunks = column.firstPage().chunks(Column.CHUNK_ROWS)) {
      for (Int64Buffer chunk : chunks) {
        escape.consume(chunk);
        chunk.close();
      }
    }
  }

  /** This CPU's floor: one small allocation and one atomic operation. */
  @Benchmark
  public void floor(Counter counter, Blackhole escape) {
    AtomicLong count = counter.count;
    for (long i = 0; i < Column.PAGE_CHUNKS; i++) {
      escape.consume(new Window(count, i * CHUNK_BYTES, CHUNK_BYTES));
      count.getAndIncrement();
    }
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, OPEN_MISC, UNSAFE, NATIVE, EXECUTOR, NETTY_THREADS})
  public void netty(NettyColumn column, Blackhole escape) {
    ByteBuf page = column.firstPage();
    for (int i = 0; i < Column.PAGE_CHUNKS; i++) {
      ByteBuf chunk = page.retainedSlice(i * CHUNK_BYTES, CHUNK_BYTES);
      escape.consume(chunk);
      chunk.release();
    }
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, UNSAFE, NATIVE})
  public void arrow(ArrowColumn column, Blackhole escape) {
    ArrowBuf page = column.firstPage();
    for (long i = 0; i < Column.PAGE_CHUNKS; i++) {
      ArrowBuf chunk = ArrowColumn.retainedSlice(page, i * CHUNK_BYTES, CHUNK_BYTES);
      escape.consume(chunk);
      chunk.close();
    }
  }
}
