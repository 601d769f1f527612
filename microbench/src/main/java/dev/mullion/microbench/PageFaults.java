package dev.mullion.microbench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.InternalProfiler;
import org.openjdk.jmh.results.AggregationPolicy;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.ScalarResult;

/**
 * Adds the minor page faults an operation to each result, on Linux. Use it as {@code -prof
 * dev.mullion.microbench.PageFaults}.
 */
@SuppressWarnings("rawtypes") // JMH's interface names Result without its type argument.
public final class PageFaults implements InternalProfiler {
  private static final Path STAT = Path.of("/proc/self/stat");

  /** The place of {@code minflt} among the fields that follow the command's name: see proc(5). */
  private static final int MINOR_FAULTS = 7;

  private final boolean available = Files.isReadable(STAT);
  private long before;

  @Override
  public String getDescription() {
    return "Minor page faults";
  }

  @Override
  public void beforeIteration(BenchmarkParams benchmark, IterationParams iteration) {
    before = available ? faults() : 0;
  }

  @Override
  public Collection<? extends Result> afterIteration(
      BenchmarkParams benchmark, IterationParams iteration, IterationResult result) {
    if (!available) {
      return List.of();
    }
    double each = (double) (faults() - before) / result.getMetadata().getAllOps();
    return List.of(new ScalarResult("page.faults.norm", each, "faults/op", AggregationPolicy.AVG));
  }

  static long faults() {
    try {
      String stat = Files.readString(STAT);
      return Long.parseLong(stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1)[MINOR_FAULTS]);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
