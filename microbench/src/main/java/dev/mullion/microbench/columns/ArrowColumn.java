package dev.mullion.microbench.columns;

import dev.mullion.microbench.Arrow;
import java.lang.foreign.MemorySegment;
import java.util.function.Consumer;
import org.apache.arrow.memory.ArrowBuf;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Each chunk is a retained slice of an {@code ArrowBuf}. */
public class ArrowColumn extends Column<ArrowBuf, ArrowBuf> {
  /** Arrow's cheapest owned window: a slice shares its parent's count, which is then raised. */
  public static ArrowBuf retainedSlice(ArrowBuf page, long from, long bytes) {
    ArrowBuf slice = page.slice(from, bytes);
    slice.getReferenceManager().retain();
    return slice;
  }

  @Setup
  public void open(BenchmarkParams benchmark, Arrow arrow) {
    load(
        benchmark,
        values -> {
          int bytes = values.length * Long.BYTES;
          ArrowBuf page = arrow.take(bytes).writerIndex(bytes);
          MemorySegment.ofBuffer(page.nioBuffer()).copyFrom(MemorySegment.ofArray(values));
          return page;
        });
  }

  @Override
  protected void cut(ArrowBuf page, int chunkRows, Consumer<ArrowBuf> sink) {
    long chunkBytes = (long) chunkRows * Long.BYTES;
    for (long from = 0, end = page.writerIndex(); from < end; from += chunkBytes) {
      sink.accept(retainedSlice(page, from, Math.min(chunkBytes, end - from)));
    }
  }

  @Override
  protected long sum64(ArrowBuf chunk) {
    long sum = 0;
    for (int i = 0, rows = (int) (chunk.capacity() / Long.BYTES); i < rows; i++) {
      sum += chunk.getLong((long) i * Long.BYTES);
    }
    return sum;
  }

  @Override
  protected Int128 sum128(ArrowBuf chunk) {
    Int128 sum = new Int128();
    for (int i = 0, rows = (int) (chunk.capacity() / Long.BYTES); i < rows; i++) {
      sum.add(chunk.getLong((long) i * Long.BYTES));
    }
    return sum;
  }

  @Override
  protected void release(ArrowBuf chunk) {
    chunk.close();
  }
}
