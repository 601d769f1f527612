package dev.mullion.microbench.published;

import static dev.mullion.microbench.Flags.EXECUTOR;
import static dev.mullion.microbench.Flags.NATIVE;
import static dev.mullion.microbench.Flags.NETTY_THREADS;
import static dev.mullion.microbench.Flags.OPEN_MISC;
import static dev.mullion.microbench.Flags.OPEN_NIO;
import static dev.mullion.microbench.Flags.UNSAFE;

import dev.mullion.microbench.Suite;
import dev.mullion.microbench.columns.ArrayColumn;
import dev.mullion.microbench.columns.ArrowColumn;
import dev.mullion.microbench.columns.Column;
import dev.mullion.microbench.columns.MallocColumn;
import dev.mullion.microbench.columns.MullionColumn;
import dev.mullion.microbench.columns.NettyColumn;
import dev.mullion.microbench.columns.Query;
import dev.mullion.microbench.columns.Worker;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** What does a row of the 20,000,000 cost, when one thread cuts and another sums and releases? */
@OperationsPerInvocation(Column.TABLE_ROWS)
public class HandoffScan extends Suite {
  @Benchmark
  public long mullion(MullionColumn.Pooled column, Query query, Worker worker) {
    return worker.sum(column, query);
  }

  @Benchmark
  public long heapCopy(ArrayColumn.Copied column, Query query, Worker worker) {
    return worker.sum(column, query);
  }

  @Benchmark
  @Fork(jvmArgs = NATIVE)
  public long malloc(MallocColumn column, Query query, Worker worker) {
    return worker.sum(column, query);
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, OPEN_MISC, UNSAFE, NATIVE, EXECUTOR, NETTY_THREADS})
  public long netty(NettyColumn column, Query query, Worker worker) {
    return worker.sum(column, query);
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, UNSAFE, NATIVE})
  public long arrow(ArrowColumn column, Query query, Worker worker) {
    return worker.sum(column, query);
  }
}
