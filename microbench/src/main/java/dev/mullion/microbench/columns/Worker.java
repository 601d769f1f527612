package dev.mullion.microbench.columns;

import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A second thread for each benchmark thread, started at its first chunk. */
@State(Scope.Thread)
public class Worker {
  private @Nullable Pipeline<?> pipeline;

  /** Cuts the column here, and releases its chunks on the worker. */
  public <C> void release(Column<?, C> column) {
    if (pipeline == null) {
      pipeline = new Pipeline<>(column, (chunk, _) -> column.release(chunk));
    }
    pipeline.feed(Column.CHUNK_ROWS);
  }

  /** Cuts the column here, sums and releases its chunks on the worker, and checks the sum. */
  public <C> long sum(Column<?, C> column, Query query) {
    if (pipeline == null) {
      pipeline = new Pipeline<>(column, (chunk, total) -> column.consume(chunk, query, total));
    }
    pipeline.feed(query.chunkRows);
    return column.checked(pipeline.drain(), query);
  }

  @TearDown
  public void stop() {
    if (pipeline != null) {
      pipeline.close();
    }
  }
}
