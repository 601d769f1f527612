package dev.mullion.microbench.headline;

import static dev.mullion.microbench.Flags.EXECUTOR;
import static dev.mullion.microbench.Flags.NATIVE;
import static dev.mullion.microbench.Flags.NETTY_THREADS;
import static dev.mullion.microbench.Flags.OPEN_MISC;
import static dev.mullion.microbench.Flags.OPEN_NIO;
import static dev.mullion.microbench.Flags.UNSAFE;

import dev.mullion.microbench.Suite;
import dev.mullion.microbench.columns.ArrowColumn;
import dev.mullion.microbench.columns.Column;
import dev.mullion.microbench.columns.MullionColumn;
import dev.mullion.microbench.columns.NettyColumn;
import dev.mullion.microbench.columns.Worker;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** What does a chunk cost when one thread cuts it and another closes it? The queue is included. */
@OperationsPerInvocation(Column.PAGE_CHUNKS)
public class Handoff extends Suite {
  @Benchmark
  public void mullion(MullionColumn.Pooled column, Worker worker) {
    worker.release(column);
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, OPEN_MISC, UNSAFE, NATIVE, EXECUTOR, NETTY_THREADS})
  public void netty(NettyColumn column, Worker worker) {
    worker.release(column);
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, UNSAFE, NATIVE})
  public void arrow(ArrowColumn column, Worker worker) {
    worker.release(column);
  }
}
