package dev.mullion.microbench.columns;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.mullion.microbench.Libc;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * What rudb measured: each chunk is one {@code malloc}, one {@code memcpy} and one {@code free}.
 */
public class MallocColumn extends Column<MemorySegment, MemorySegment> {
  @Setup
  public void open(BenchmarkParams benchmark) {
    load(benchmark, values -> Arena.global().allocateFrom(JAVA_LONG, values));
  }

  @Override
  protected void cut(MemorySegment page, int chunkRows, Consumer<MemorySegment> sink) {
    long chunkBytes = (long) chunkRows * Long.BYTES;
    for (long from = 0; from < page.byteSize(); from += chunkBytes) {
      MemorySegment chunk = Libc.malloc(Math.min(chunkBytes, page.byteSize() - from));
      Libc.memcpy(chunk, page.address() + from);
      sink.accept(chunk);
    }
  }

  @Override
  protected long sum64(MemorySegment chunk) {
    long sum = 0;
    for (int i = 0, rows = (int) (chunk.byteSize() / Long.BYTES); i < rows; i++) {
      sum += chunk.getAtIndex(JAVA_LONG_UNALIGNED, i);
    }
    return sum;
  }

  @Override
  protected Int128 sum128(MemorySegment chunk) {
    Int128 sum = new Int128();
    for (int i = 0, rows = (int) (chunk.byteSize() / Long.BYTES); i < rows; i++) {
      sum.add(chunk.getAtIndex(JAVA_LONG_UNALIGNED, i));
    }
    return sum;
  }

  @Override
  protected void release(MemorySegment chunk) {
    Libc.free(chunk);
  }
}
