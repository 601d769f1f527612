package dev.mullion.microbench.columns;

import java.util.Arrays;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The straight read, and so the limit: each page is one {@code long[]}, summed in one loop. */
public class ArrayColumn extends Column<long[], long[]> {
  /** Each chunk is copied into a new array. */
  public static class Copied extends ArrayColumn {
    @Override
    protected void cut(long[] page, int chunkRows, Consumer<long[]> sink) {
      for (int from = 0; from < page.length; from += chunkRows) {
        sink.accept(Arrays.copyOfRange(page, from, Math.min(from + chunkRows, page.length)));
      }
    }
  }

  @Setup
  public void open(BenchmarkParams benchmark) {
    load(benchmark, values -> values);
  }

  @Override
  protected void cut(long[] page, int chunkRows, Consumer<long[]> sink) {
    sink.accept(page);
  }

  @Override
  protected long sum64(long[] chunk) {
    long sum = 0;
    for (int i = 0, rows = chunk.length; i < rows; i++) {
      sum += chunk[i];
    }
    return sum;
  }

  @Override
  protected Int128 sum128(long[] chunk) {
    Int128 sum = new Int128();
    for (int i = 0, rows = chunk.length; i < rows; i++) {
      sum.add(chunk[i]);
    }
    return sum;
  }

  @Override
  protected void release(long[] chunk) {}
}
