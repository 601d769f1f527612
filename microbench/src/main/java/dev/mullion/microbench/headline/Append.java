package dev.mullion.microbench.headline;

import static dev.mullion.microbench.Flags.EXECUTOR;
import static dev.mullion.microbench.Flags.NATIVE;
import static dev.mullion.microbench.Flags.NETTY_THREADS;
import static dev.mullion.microbench.Flags.OPEN_MISC;
import static dev.mullion.microbench.Flags.OPEN_NIO;
import static dev.mullion.microbench.Flags.UNSAFE;

import dev.mullion.buffer.Int64Builder;
import dev.mullion.microbench.Arrow;
import dev.mullion.microbench.Netty;
import dev.mullion.microbench.Suite;
import dev.mullion.microbench.storage.Int64s;
import dev.mullion.microbench.storage.Storage;
import io.netty.buffer.ByteBuf;
import org.apache.arrow.memory.ArrowBuf;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What does it cost to append one 64-bit value, where there is room for it? */
@OperationsPerInvocation(Append.VALUES)
public class Append extends Suite {
  static final int VALUES = 1024;

  /** A builder on the heap or in the pool. */
  @State(Scope.Thread)
  public static class MullionTarget {
    @Param({"HEAP", "POOLED"})
    public Storage storage;

    Int64Builder builder;

    @Setup
    public void open() {
      builder = storage.hold(new Int64s(), new long[VALUES]).toMutable();
    }
  }

  /** An array. */
  @State(Scope.Thread)
  public static class BareTarget {
    final long[] array = new long[VALUES];
  }

  /** A direct buffer. */
  @State(Scope.Thread)
  public static class NettyTarget {
    ByteBuf buffer;

    @Setup
    public void open(Netty netty) {
      buffer = netty.take(VALUES * Long.BYTES);
    }
  }

  /** A buffer, which appends faster than a vector does because it cannot grow. */
  @State(Scope.Thread)
  public static class ArrowTarget {
    ArrowBuf buffer;

    @Setup
    public void open(Arrow arrow) {
      buffer = arrow.take((long) VALUES * Long.BYTES);
    }
  }

  @Benchmark
  public Int64Builder mullion(MullionTarget target) {
    Int64Builder builder = target.builder;
    builder.clear();
    for (int i = 0; i < VALUES; i++) {
      builder.add(i);
    }
    return builder;
  }

  @Benchmark
  public long[] bare(BareTarget target) {
    long[] array = target.array;
    for (int i = 0; i < VALUES; i++) {
      array[i] = i;
    }
    return array;
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, OPEN_MISC, UNSAFE, NATIVE, EXECUTOR, NETTY_THREADS})
  public ByteBuf netty(NettyTarget target) {
    ByteBuf buffer = target.buffer.clear();
    for (int i = 0; i < VALUES; i++) {
      buffer.writeLongLE(i);
    }
    return buffer;
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, UNSAFE, NATIVE})
  public ArrowBuf arrow(ArrowTarget target) {
    ArrowBuf buffer = target.buffer.clear();
    for (int i = 0; i < VALUES; i++) {
      buffer.writeLong(i);
    }
    return buffer;
  }
}
