package dev.mullion.microbench.headline;

import static dev.mullion.microbench.Flags.OPEN_MISC;
import static dev.mullion.microbench.Flags.OPEN_NIO;
import static dev.mullion.microbench.Flags.UNSAFE;

import dev.mullion.microbench.columns.AgronaColumn;
import dev.mullion.microbench.columns.Column;
import dev.mullion.microbench.columns.MullionColumn;
import dev.mullion.microbench.columns.Query;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** The scan of one page, which stays in the CPU's cache. */
@OperationsPerInvocation(Column.PAGE_ROWS)
public class PageScan extends Scan {
  @Benchmark
  public long mullionLongIndex(MullionColumn.LongIndexed column, Query query) {
    return column.sum(query);
  }

  @Benchmark
  @Fork(jvmArgs = {OPEN_NIO, OPEN_MISC, UNSAFE})
  public long agrona(AgronaColumn column, Query query) {
    return column.sum(query);
  }
}
