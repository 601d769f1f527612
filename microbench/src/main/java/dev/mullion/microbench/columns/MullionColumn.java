package dev.mullion.microbench.columns;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.microbench.storage.Int64s;
import dev.mullion.microbench.storage.Jvm;
import dev.mullion.microbench.storage.Storage;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Windows: each chunk is an owned handle on its page. */
public abstract class MullionColumn extends Column<Int64Buffer, Int64Buffer> {
  /** Pooled pages in a clean JVM. */
  public static class Pooled extends MullionColumn {
    @Setup
    public void open(BenchmarkParams benchmark) {
      load(benchmark, values -> Storage.POOLED.hold(new Int64s(), values));
    }
  }

  /** Heap and pooled pages, in a clean and in a polluted JVM. */
  public static class Varied extends MullionColumn {
    @Param({"HEAP", "POOLED"})
    public Storage storage;

    @Param public Jvm jvm;

    @Setup
    public void open(BenchmarkParams benchmark, Query query) {
      jvm.prepare(
          new Int64s(),
          page -> {
            Int128 total = new Int128();
            add(page, query, total);
            return total.low();
          });
      load(benchmark, values -> storage.hold(new Int64s(), values));
    }
  }

  /** The same, read with a {@code long} index. */
  public static class LongIndexed extends Varied {
    @Override
    protected long sum64(Int64Buffer chunk) {
      return Int64s.byLong(chunk);
    }

    @Override
    protected Int128 sum128(Int64Buffer chunk) {
      Int128 sum = new Int128();
      for (long i = 0, rows = chunk.length(); i < rows; i++) {
        sum.add(chunk.get(i));
      }
      return sum;
    }
  }

  @Override
  protected void cut(Int64Buffer page, int chunkRows, Consumer<Int64Buffer> sink) {
    try (var chunks = page.chunks(chunkRows)) {
      for (Int64Buffer chunk : chunks) {
        sink.accept(chunk);
      }
    }
  }

  @Override
  protected long sum64(Int64Buffer chunk) {
    return Int64s.byInt(chunk);
  }

  @Override
  protected Int128 sum128(Int64Buffer chunk) {
    Int128 sum = new Int128();
    for (int i = 0, rows = chunk.intLength(); i < rows; i++) {
      sum.add(chunk.get(i));
    }
    return sum;
  }

  @Override
  protected void release(Int64Buffer chunk) {
    chunk.close();
  }
}
