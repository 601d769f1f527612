package dev.mullion.microbench.columns;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.agrona.BufferUtil;
import org.agrona.concurrent.UnsafeBuffer;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** One flyweight moves over the page. Agrona counts no references, so a chunk owns nothing. */
public class AgronaColumn extends Column<UnsafeBuffer, UnsafeBuffer> {
  @Setup
  public void open(BenchmarkParams benchmark) {
    load(
        benchmark,
        values -> {
          ByteBuffer page = BufferUtil.allocateDirectAligned(values.length * Long.BYTES, 64);
          MemorySegment.ofBuffer(page).copyFrom(MemorySegment.ofArray(values));
          return new UnsafeBuffer(page);
        });
  }

  @Override
  protected void cut(UnsafeBuffer page, int chunkRows, Consumer<UnsafeBuffer> sink) {
    UnsafeBuffer chunk = new UnsafeBuffer();
    int chunkBytes = chunkRows * Long.BYTES;
    for (int from = 0, end = page.capacity(); from < end; from += chunkBytes) {
      chunk.wrap(page, from, Math.min(chunkBytes, end - from));
      sink.accept(chunk);
    }
  }

  @Override
  protected long sum64(UnsafeBuffer chunk) {
    long sum = 0;
    for (int i = 0, rows = chunk.capacity() / Long.BYTES; i < rows; i++) {
      sum += chunk.getLong(i * Long.BYTES);
    }
    return sum;
  }

  @Override
  protected Int128 sum128(UnsafeBuffer chunk) {
    Int128 sum = new Int128();
    for (int i = 0, rows = chunk.capacity() / Long.BYTES; i < rows; i++) {
      sum.add(chunk.getLong(i * Long.BYTES));
    }
    return sum;
  }

  @Override
  protected void release(UnsafeBuffer chunk) {}
}
