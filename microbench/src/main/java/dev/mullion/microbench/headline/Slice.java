package dev.mullion.microbench.headline;

import static dev.mullion.microbench.Flags.EXECUTOR;
import static dev.mullion.microbench.Flags.NATIVE;
import static dev.mullion.microbench.Flags.NETTY_THREADS;
import static dev.mullion.microbench.Flags.OPEN_MISC;
import static dev.mullion.microbench.Flags.OPEN_NIO;
import static dev.mullion.microbench.Flags.UNSAFE;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int64Builder;
import dev.mullion.microbench.Pool;
import dev.mullion.microbench.Suite;
import dev.mullion.microbench.columns.ArrowColumn;
import dev.mullion.microbench.columns.NettyColumn;
import io.netty.buffer.ByteBuf;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.arrow.memory.ArrowBuf;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/**
 * What does one slice and its close cost, and does the page's size matter? Each handle escapes, so
 * the bytes allocated are a handle's size on the heap.
 */
public class Slice extends Suite {
  private static final int FROM = 256;
  private static final int BYTES = 512;

  /** A pooled page. */
  @State(Scope.Benchmark)
  public static class Page {
    @Param({"1024", "1073741824"})
    public long pageBytes;

    Int64Buffer values;

    @Setup
    public void open() {
      long rows = pageBytes / Long.BYTES;
      try (Int64Builder page = Int64Builder.allocate(Pool.PAGES, rows)) {
        page.appendUnzeroed(rows, _ -> rows);
        values = page.build();
      }
    }
  }

  /** Takes half the page, so that the slice grows with it. */
  @Benchmark
  public void mullion(Page page, Blackhole escape) {
    try (Int64Buffer slice = page.values.slice(FROM / Long.BYTES, page.pageBytes >> 4)) {
      escape.consume(slice);
    }
  }

  /** This CPU's floor for a slice that any thread may take: an atomic operation at either end. */
  @Benchmark
  public void floor(Cut.Counter counter, Blackhole escape) {
    AtomicLong count = counter.count;
    count.getAndIncrement();
    escape.consume(new Cut.Window(count, FROM, BYTES));
    count.getAndDecrement();
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, OPEN_MISC, UNSAFE, NATIVE, EXECUTOR, NETTY_THREADS})
  public void netty(NettyColumn column, Blackhole escape) {
    ByteBuf slice = column.firstPage().retainedSlice(FROM, BYTES);
    escape.consume(slice);
    slice.release();
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, UNSAFE, NATIVE})
  public void arrow(ArrowColumn column, Blackhole escape) {
    try (ArrowBuf slice = ArrowColumn.retainedSlice(column.firstPage(), FROM, BYTES)) {
      escape.consume(slice);
    }
  }
}
