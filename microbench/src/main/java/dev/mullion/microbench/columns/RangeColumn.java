package dev.mullion.microbench.columns;

import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * Each chunk is a range of a {@code long[]}, with no copy and no count. What this loses to the
 * straight read is the cost of short loops.
 */
public class RangeColumn extends Column<long[], RangeColumn.Range> {
  /** Some rows of a page. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  public record Range(long[] page, int from, int rows) {}

  @Setup
  public void open(BenchmarkParams benchmark) {
    load(benchmark, values -> values);
  }

  @Override
  protected void cut(long[] page, int chunkRows, Consumer<Range> sink) {
    for (int from = 0; from < page.length; from += chunkRows) {
      sink.accept(new Range(page, from, Math.min(chunkRows, page.length - from)));
    }
  }

  @Override
  protected long sum64(Range chunk) {
    long sum = 0;
    for (int i = 0; i < chunk.rows(); i++) {
      sum += chunk.page()[chunk.from() + i];
    }
    return sum;
  }

  @Override
  protected Int128 sum128(Range chunk) {
    Int128 sum = new Int128();
    for (int i = 0; i < chunk.rows(); i++) {
      sum.add(chunk.page()[chunk.from() + i]);
    }
    return sum;
  }

  @Override
  protected void release(Range chunk) {}
}
