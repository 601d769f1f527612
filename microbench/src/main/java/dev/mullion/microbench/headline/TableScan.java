package dev.mullion.microbench.headline;

import static dev.mullion.microbench.Flags.NATIVE;

import dev.mullion.microbench.columns.ArrayColumn;
import dev.mullion.microbench.columns.Column;
import dev.mullion.microbench.columns.MallocColumn;
import dev.mullion.microbench.columns.Query;
import dev.mullion.microbench.columns.RangeColumn;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** The scan of 20,000,000 rows, beside the copies that windows replace. */
@OperationsPerInvocation(Column.TABLE_ROWS)
public class TableScan extends Scan {
  @Benchmark
  public long ranges(RangeColumn column, Query query) {
    return column.sum(query);
  }

  @Benchmark
  public long heapCopy(ArrayColumn.Copied column, Query query) {
    return column.sum(query);
  }

  @Benchmark
  @Fork(jvmArgs = NATIVE)
  public long malloc(MallocColumn column, Query query) {
    return column.sum(query);
  }
}
