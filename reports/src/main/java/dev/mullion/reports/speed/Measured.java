package dev.mullion.reports.speed;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.mullion.reports.jmh.Forks;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.Metric;
import dev.mullion.reports.jmh.ResultKey;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One result of Mullion's benchmarks, with its instruction count if the run has one. */
record Measured(JmhResult result, @Nullable Double instructions) {
  private static final String PACKAGE = "dev.mullion.microbench.";

  /** Leaves out other projects' results, and any without a time. */
  static List<Measured> of(List<JmhResult> results, List<Count> counts) {
    Map<ResultKey, Double> counted =
        counts.stream().collect(toMap(Count::key, Count::instructions, Math::min));
    return JmhResult.pooled(results).stream()
        .filter(result -> result.key().benchmark().startsWith(PACKAGE))
        .filter(result -> result.nanosPerOp().arePositive())
        .map(result -> new Measured(result, counted.get(result.key())))
        .toList();
  }

  /** The values that a suite's numeric parameter had in the run, rising. */
  static Stream<Long> numbers(List<Measured> run, String suite, String param) {
    return run.stream()
        .filter(each -> each.suite().equals(suite) && each.param(param).matches("[1-9]\\d{0,17}"))
        .map(each -> Long.parseLong(each.param(param)))
        .distinct()
        .sorted();
  }

  /** The result of a method such as {@code Cut.netty}, as it runs by default, with these values. */
  static Optional<Measured> find(List<Measured> run, String name, Map<String, String> params) {
    return run.stream()
        .filter(each -> each.key().shortName().equals(name) && each.agreesWith(params))
        .filter(each -> each.key().threads() == 1 && each.key().mode().equals("avgt"))
        .findFirst();
  }

  ResultKey key() {
    return result.key();
  }

  /** The class's simple name. */
  String suite() {
    String name = key().shortName();
    return name.substring(0, name.indexOf('.'));
  }

  String method() {
    return key().method();
  }

  /** The parameter's value, or "" if this benchmark has no such parameter. */
  String param(String name) {
    return key().params().getOrDefault(name, "");
  }

  /** Whether it has these values for those of the parameters that it has at all. */
  boolean agreesWith(Map<String, String> params) {
    return params.entrySet().stream()
        .allMatch(p -> key().params().getOrDefault(p.getKey(), p.getValue()).equals(p.getValue()));
  }

  Forks nanos() {
    return result.nanosPerOp();
  }

  @Nullable Double bytes() {
    Forks bytes = result.bytesPerOp();
    return bytes.isEmpty() ? null : bytes.mean();
  }

  @Nullable Double pageFaults() {
    Metric faults = result.secondary().get("page.faults.norm");
    return faults == null ? null : faults.forks().mean();
  }

  Contender.Role role() {
    return switch (method()) {
      case "netty", "arrow", "agrona", "arena" -> Contender.Role.PEER;
      case "bare", "floor" -> Contender.Role.LIMIT;
      default -> method().startsWith("mullion") ? Contender.Role.MULLION : Contender.Role.OTHER;
    };
  }

  /** For people, with the values of the parameters that are not in {@code shared}. */
  String name(Set<String> shared) {
    Stream<String> variant =
        key().params().entrySet().stream()
            .filter(param -> !shared.contains(param.getKey()))
            .map(param -> Words.value(param.getKey(), param.getValue()));
    return Stream.concat(Stream.of(Words.contender(suite(), method())), variant)
        .collect(joining(", "));
  }
}
