package dev.mullion.ci.compare;

import dev.mullion.ci.bench.Benchmark;
import dev.mullion.ci.bench.BenchmarkJar;
import dev.mullion.ci.bench.JmhArguments;
import dev.mullion.reports.Failure;
import dev.mullion.reports.jmh.ResultKey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Mode;

/** Which results are compared, from {@code --filter} and the arguments for JMH. */
final class Selection {
  /** Mullion's own contenders in the headline suites. The peers do not change between commits. */
  private static final Pattern OWN = Pattern.compile("\\.headline\\.\\w+\\.mullion");

  /** JMH's options that choose results. Each fork is given its own one value of them instead. */
  private static final Pattern CHOOSING = Pattern.compile("--?(p|t|bm)(=.*)?", Pattern.DOTALL);

  private final Pattern filter;
  private final JmhArguments user;
  private final JmhArguments forEachFork;
  private final boolean userChose;

  /**
   * Checks the arguments.
   *
   * @param own whether a side is built from Mullion's sources, which sets the default filter
   */
  Selection(@Nullable Pattern filter, boolean own, List<String> arguments) {
    this.filter = filter != null ? filter : own ? OWN : Pattern.compile("");
    user = JmhArguments.parse(arguments);
    if (user.options().getForkCount().hasValue()) {
      throw new Failure("Use --pairs in place of JMH's -f: forks are run one at a time.");
    }
    List<String> rest = new ArrayList<>();
    for (var each = arguments.iterator(); each.hasNext(); ) {
      String argument = each.next();
      if (!CHOOSING.matcher(argument).matches()) {
        rest.add(argument);
      } else if (!argument.contains("=")) {
        each.next();
      }
    }
    userChose = rest.size() < arguments.size();
    if (!user.options().getWarmupForkCount().hasValue()) {
      rest.addAll(List.of("-wf", "0"));
    }
    forEachFork = JmhArguments.parse(rest);
  }

  JmhArguments forEachFork() {
    return forEachFork;
  }

  boolean includes(ResultKey key) {
    // A clean JVM is the easier case of the same code, and would take a fifth of the time.
    boolean spared = filter.equals(OWN) && !userChose && "CLEAN".equals(key.params().get("jvm"));
    return filter.matcher(key.benchmark()).find() && !spared;
  }

  /**
   * The results that a jar is to produce.
   *
   * @param recorded the other side's results, if it is not run. Their parameters, modes and threads
   *     are repeated, since nothing else would match them.
   */
  List<ResultKey> keys(BenchmarkJar jar, Collection<ResultKey> recorded) {
    return selected(jar).stream()
        .flatMap(benchmark -> keys(benchmark, recorded))
        .filter(this::includes)
        .distinct()
        .toList();
  }

  void checkParams(List<BenchmarkJar> jars) {
    user.checkParams(jars.stream().flatMap(jar -> selected(jar).stream()).toList());
  }

  /** For a side of which nothing is left. */
  Failure nothingIn(String side) {
    return new Failure(
        filter.pattern().isEmpty()
            ? side + " has no benchmarks to compare."
            : side
                + " has no benchmark that matches '"
                + filter
                + "'. Choose others with --filter.");
  }

  private List<Benchmark> selected(BenchmarkJar jar) {
    return jar.select(filter).stream().filter(benchmark -> !user.excludes(benchmark)).toList();
  }

  private Stream<ResultKey> keys(Benchmark benchmark, Collection<ResultKey> recorded) {
    List<ResultKey> repeated =
        recorded.stream()
            .filter(key -> key.benchmark().equals(benchmark.name()))
            .filter(key -> key.params().keySet().equals(benchmark.params().keySet()))
            .toList();
    if (!repeated.isEmpty() && !userChose) {
      return repeated.stream();
    }
    int asked = user.options().getThreads().orElse(benchmark.threads());
    int threads = asked < 1 ? Runtime.getRuntime().availableProcessors() : asked;
    return benchmark.with(user.params(List.of(benchmark))).keys().stream()
        .flatMap(
            key ->
                modes(key)
                    .map(mode -> new ResultKey(key.benchmark(), mode, threads, key.params())));
  }

  private Stream<String> modes(ResultKey annotated) {
    Collection<Mode> asked = user.options().getBenchModes();
    return asked.isEmpty()
        ? Stream.of(annotated.mode())
        : Stream.of(Mode.values())
            .filter(mode -> mode != Mode.All && (asked.contains(mode) || asked.contains(Mode.All)))
            .map(Mode::shortLabel);
  }
}
