package dev.mullion.microbench.columns;

import dev.mullion.microbench.Netty;
import io.netty.buffer.ByteBuf;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Each chunk is a {@code retainedSlice} of a direct buffer. */
public class NettyColumn extends Column<ByteBuf, ByteBuf> {
  @Setup
  public void open(BenchmarkParams benchmark, Netty netty) {
    load(
        benchmark,
        values -> {
          int bytes = values.length * Long.BYTES;
          ByteBuf page = netty.take(bytes).writerIndex(bytes);
          MemorySegment.ofBuffer(page.nioBuffer()).copyFrom(MemorySegment.ofArray(values));
          return page;
        });
  }

  @Override
  protected void cut(ByteBuf page, int chunkRows, Consumer<ByteBuf> sink) {
    int chunkBytes = chunkRows * Long.BYTES;
    for (int from = 0, end = page.writerIndex(); from < end; from += chunkBytes) {
      sink.accept(page.retainedSlice(from, Math.min(chunkBytes, end - from)));
    }
  }

  @Override
  protected long sum64(ByteBuf chunk) {
    long sum = 0;
    for (int i = 0, rows = chunk.readableBytes() / Long.BYTES; i < rows; i++) {
      sum += chunk.getLongLE(i * Long.BYTES);
    }
    return sum;
  }

  @Override
  protected Int128 sum128(ByteBuf chunk) {
    Int128 sum = new Int128();
    for (int i = 0, rows = chunk.readableBytes() / Long.BYTES; i < rows; i++) {
      sum.add(chunk.getLongLE(i * Long.BYTES));
    }
    return sum;
  }

  @Override
  protected void release(ByteBuf chunk) {
    chunk.release();
  }

  @Override
  protected ThreadFactory threads() {
    return new DefaultThreadFactory("worker", true);
  }
}
