package dev.mullion.reports.speed;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** A benchmark's full name, with one value for each of its parameters. */
public record BenchmarkId(String benchmark, Map<String, String> params) {
  public BenchmarkId {
    params = Collections.unmodifiableMap(new TreeMap<>(params));
  }

  /** The class's simple name: the question that the benchmark answers. */
  public String suite() {
    String type = benchmark.substring(0, Math.max(0, benchmark.lastIndexOf('.')));
    return type.substring(type.lastIndexOf('.') + 1);
  }

  public String method() {
    return benchmark.substring(benchmark.lastIndexOf('.') + 1);
  }

  /** Such as "Scan.mullion chunkRows=1024". */
  public String label() {
    return params.entrySet().stream()
        .map(param -> " " + param.getKey() + "=" + param.getValue())
        .collect(joining("", suite() + "." + method(), ""));
  }

  /** The name of this benchmark's flame graph in a run's {@code profiles} folder. */
  public String profileFile() {
    return label().replaceAll("[^A-Za-z0-9._]+", "-") + ".html";
  }
}
