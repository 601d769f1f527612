package dev.mullion.reports.jmh;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * What tells one result from another.
 *
 * @param benchmark the method's full name
 * @param mode JMH's label: {@code thrpt}, {@code avgt}, {@code sample} or {@code ss}
 * @param threads how many threads ran it
 * @param params the parameters, sorted by name
 */
public record ResultKey(String benchmark, String mode, int threads, Map<String, String> params) {
  public ResultKey {
    params = Collections.unmodifiableMap(new TreeMap<>(params));
  }

  /** The class and the method, without the package. */
  public String shortName() {
    return benchmark.substring(benchmark.lastIndexOf('.', benchmark.lastIndexOf('.') - 1) + 1);
  }

  /** The method's name alone. */
  public String method() {
    return benchmark.substring(benchmark.lastIndexOf('.') + 1);
  }

  /** As in {@code rows=1024, type=int64}; empty without parameters. */
  public String paramsText() {
    return params.entrySet().stream()
        .map(p -> p.getKey() + "=" + p.getValue())
        .collect(joining(", "));
  }

  /** As in {@code Scan.sum (rows=1024, 2 threads)}. */
  public String label() {
    String threadsText = threads == 1 ? "" : threads + " threads";
    String details = paramsText() + (params.isEmpty() || threads == 1 ? "" : ", ") + threadsText;
    return details.isEmpty() ? shortName() : shortName() + " (" + details + ")";
  }
}
