package dev.mullion.microbench.headline;

import static dev.mullion.microbench.Flags.EXECUTOR;
import static dev.mullion.microbench.Flags.NATIVE;
import static dev.mullion.microbench.Flags.NETTY_THREADS;
import static dev.mullion.microbench.Flags.OPEN_MISC;
import static dev.mullion.microbench.Flags.OPEN_NIO;
import static dev.mullion.microbench.Flags.UNSAFE;

import dev.mullion.microbench.Suite;
import dev.mullion.microbench.columns.ArrayColumn;
import dev.mullion.microbench.columns.ArrowColumn;
import dev.mullion.microbench.columns.MullionColumn;
import dev.mullion.microbench.columns.NettyColumn;
import dev.mullion.microbench.columns.Query;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;

/** What does a row cost, when a column is summed a chunk at a time? */
public abstract class Scan extends Suite {
  @Benchmark
  public long mullion(MullionColumn.Varied column, Query query) {
    return column.sum(query);
  }

  @Benchmark
  public long bare(ArrayColumn column, Query query) {
    return column.sum(query);
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, OPEN_MISC, UNSAFE, NATIVE, EXECUTOR, NETTY_THREADS})
  public long netty(NettyColumn column, Query query) {
    return column.sum(query);
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, UNSAFE, NATIVE})
  public long arrow(ArrowColumn column, Query query) {
    return column.sum(query);
  }
}
