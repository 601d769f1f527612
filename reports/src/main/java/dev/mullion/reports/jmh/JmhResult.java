package dev.mullion.reports.jmh;

import dev.mullion.reports.Failure;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * One benchmark's result, for one mode, thread count and set of parameters.
 *
 * @param key what was measured
 * @param setup how it was measured
 * @param primary the score
 * @param secondary profilers' results, counters, percentiles and group members, named as JMH 1.37
 *     names them: {@code gc.count}, {@code p0.99}
 */
public record JmhResult(ResultKey key, Setup setup, Metric primary, Map<String, Metric> secondary) {
  private static final String ALLOCATION = "gc.alloc.rate.norm";

  /** A bound for one iteration. JMH 1.37 on JDK 25 takes about 7,000. */
  private static final int HARNESS_BYTES = 16_000;

  public JmhResult {
    secondary = Map.copyOf(secondary);
  }

  /**
   * Nanoseconds an operation, whatever the mode and unit; throughput is inverted. Empty if the unit
   * is neither a time nor a rate.
   */
  public Forks nanosPerOp() {
    String[] parts = primary.unit().toLowerCase(Locale.ROOT).split("/", -1);
    boolean rate = parts.length == 2 && parts[0].strip().equals("ops");
    // Old versions wrote a single shot's unit without "/op".
    boolean time = parts.length == 1 || (parts.length == 2 && parts[1].strip().equals("op"));
    double nanos = nanosIn(parts[rate ? 1 : 0].strip());
    if (Double.isNaN(nanos) || !(rate || time)) {
      return Forks.NONE;
    }
    return primary.forks().map(score -> rate ? nanos / score : nanos * score);
  }

  /** Bytes allocated by an operation. Empty if JMH's GC profiler did not measure it. */
  public Forks bytesPerOp() {
    Metric allocation = secondary.get(ALLOCATION);
    if (allocation != null) {
      return Double.isFinite(allocation.score()) ? allocation.forks() : Forks.NONE;
    }
    // The profiler leaves the figure out when it is exactly zero, but still gives the rate.
    Metric rate = secondary.get("gc.alloc.rate");
    return rate != null && rate.score() == 0 ? primary.forks().map(_ -> 0) : Forks.NONE;
  }

  /**
   * How much of {@link #bytesPerOp()} may be JMH's own. It allocates in each iteration and spreads
   * that over the operations, so a slow operation or a short iteration seems to allocate more.
   */
  public double harnessBytesPerOp() {
    double part = nanosPerOp().mean() / setup.iterationNanos();
    return Double.isNaN(part) ? 0 : HARNESS_BYTES * Math.min(1, part);
  }

  /** Joins results that share a key into one result with all their forks, in order. */
  public static List<JmhResult> pooled(Collection<JmhResult> results) {
    Map<ResultKey, JmhResult> byKey = new LinkedHashMap<>();
    results.forEach(result -> byKey.merge(result.key, result, JmhResult::plus));
    return List.copyOf(byKey.values());
  }

  private JmhResult plus(JmhResult other) {
    if (!primary.unit().equals(other.primary.unit())) {
      throw new Failure(
          "%s is there twice, in %s and in %s; keep one"
              .formatted(key.label(), primary.unit(), other.primary.unit()));
    }
    Map<String, Metric> joined = new HashMap<>(secondary);
    other.secondary.forEach((name, metric) -> joined.merge(name, metric, Metric::plus));
    Forks bytes = bytesPerOp().plus(other.bytesPerOp());
    if (!bytes.isEmpty()) {
      joined.put(ALLOCATION, new Metric(bytes.mean(), "B/op", bytes));
    }
    return new JmhResult(key, setup, primary.plus(other.primary), joined);
  }

  /** Before 1.37 a profiler's label began with a middle dot, and a percentile's had one inside. */
  static String secondaryName(String label) {
    // Where JMH wrote the platform's charset, the dot arrives as a replacement character.
    return label.substring(Math.max(label.lastIndexOf('·'), label.lastIndexOf('\uFFFD')) + 1);
  }

  static double nanosIn(String unit) {
    return switch (unit) {
      case "ns", "nsec" -> 1;
      case "us", "µs", "μs", "usec" -> 1e3;
      case "ms", "msec" -> 1e6;
      case "s", "sec" -> 1e9;
      case "min" -> 60e9;
      case "hr" -> 3600e9;
      case "day" -> 86_400e9;
      default -> Double.NaN;
    };
  }
}
