package dev.mullion.ci.bench;

import dev.mullion.reports.jmh.ResultKey;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * One launch of JMH: contenders of one suite, measured back to back. A shard takes whole passes, so
 * every ratio comes from one machine.
 *
 * @param params values that replace the annotated ones
 */
record Pass(
    List<Benchmark> benchmarks, Map<String, List<String>> params, int threads, Effort effort) {
  private static final Duration LAUNCH = Duration.ofMillis(600);

  /** JMH nests them in this order, so "gc" does not see what the other allocates. */
  private static final List<String> PROFILERS = List.of("dev.mullion.microbench.PageFaults", "gc");

  boolean canBeCounted() {
    return Callgrind.canCount(new ResultKey(benchmarks.getFirst().name(), "", threads, Map.of()));
  }

  long forks(JmhArguments user) {
    Map<String, List<String>> chosen = user.params(benchmarks);
    long results =
        benchmarks.stream().mapToLong(b -> b.with(params).with(chosen).keys().size()).sum();
    return results * Math.max(1, user.over(effort).forks());
  }

  Duration time(JmhArguments user) {
    return LAUNCH.plus(user.over(effort).forkTime().multipliedBy(forks(user)));
  }

  Jmh launch(BenchmarkJar jar, JmhArguments user) {
    Jmh jmh = new Jmh(jar).benchmarks(benchmarks.stream().map(Benchmark::name).toList());
    params.forEach((name, values) -> jmh.args("-p", name + "=" + String.join(",", values)));
    return jmh.args("-t", "" + threads).args(user.completed(effort, PROFILERS));
  }
}
