package dev.mullion.ci.bench;

import dev.mullion.reports.jmh.ResultKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Defaults;

/**
 * A benchmark method, as its annotations describe it.
 *
 * @param name the package, class and method
 * @param modes JMH's labels, such as {@code avgt}
 * @param operations how many operations one call counts as
 */
public record Benchmark(
    String name,
    List<String> modes,
    int threads,
    Map<String, List<String>> params,
    int operations,
    Effort effort) {

  /** A jar has one entry for each mode of a benchmark. */
  static Benchmark of(List<BenchmarkListEntry> entries) {
    BenchmarkListEntry entry = entries.getFirst();
    List<String> modes =
        Stream.of(Mode.values())
            .filter(mode -> mode != Mode.All)
            .filter(
                mode ->
                    entries.stream().anyMatch(e -> e.getMode() == mode || e.getMode() == Mode.All))
            .map(Mode::shortLabel)
            .toList();
    Map<String, List<String>> params = new TreeMap<>();
    entry.getParams().orElse(Map.of()).forEach((name, values) -> params.put(name, List.of(values)));
    int asked = entry.getThreads().orElse(Defaults.THREADS);
    int threads = asked < 1 ? Runtime.getRuntime().availableProcessors() : asked;
    int group = IntStream.of(entry.getThreadGroups()).sum();
    return new Benchmark(
        entry.getUsername(),
        modes,
        Math.ceilDiv(threads, group) * group,
        params,
        entry.getOperationsPerInvocation().orElse(Defaults.OPS_PER_INVOCATION),
        Effort.of(entry));
  }

  /** The class's simple name. */
  public String suite() {
    String type = name.substring(0, name.lastIndexOf('.'));
    return type.substring(type.lastIndexOf('.') + 1);
  }

  /** One key for each mode and each combination of parameters. */
  public List<ResultKey> keys() {
    List<Map<String, String>> combinations = List.of(Map.of());
    for (var param : params.entrySet()) {
      List<Map<String, String>> longer = new ArrayList<>();
      for (Map<String, String> combination : combinations) {
        for (String value : param.getValue()) {
          longer.add(new HashMap<>(combination));
          longer.getLast().put(param.getKey(), value);
        }
      }
      combinations = longer;
    }
    return combinations.stream()
        .flatMap(values -> modes.stream().map(mode -> new ResultKey(name, mode, threads, values)))
        .toList();
  }

  /** The same, with other values for those of the parameters that it has. */
  public Benchmark with(Map<String, List<String>> values) {
    Map<String, List<String>> changed = new TreeMap<>(params);
    changed.replaceAll(values::getOrDefault);
    return new Benchmark(name, modes, threads, changed, operations, effort);
  }
}
