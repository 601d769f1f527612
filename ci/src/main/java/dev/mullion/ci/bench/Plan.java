package dev.mullion.ci.bench;

import static java.util.stream.Collectors.groupingBy;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides which passes a preset makes over the selected benchmarks. */
final class Plan {
  private static final List<String> CHUNK_ROWS = List.of("1024", "2048", "8192", "32768");
  private static final Set<String> BULK = Set.of("CopyOnWrite", "Equals", "CopyTo", "AddAll");

  /** These place their own threads, so {@code --threads} leaves them alone. */
  private static final Set<String> THREADED = Set.of("ContendedCut", "Handoff", "HandoffScan");

  /** A percentage of the annotated iteration time, for passes that need no fine ratio. */
  private static final int SHORT = 60;

  private final Preset preset;
  private final boolean named;
  private final JmhArguments user;

  /**
   * Starts a plan.
   *
   * @param named whether the user chose benchmarks by name, and so wants even a quick run to
   *     include the read matrix if they match
   */
  Plan(Preset preset, boolean named, JmhArguments user) {
    this.preset = preset;
    this.named = named;
    this.user = user;
  }

  /** The passes, once for each thread count; no counts means each suite's own. */
  List<Pass> passes(List<Benchmark> selected, List<Integer> threads) {
    return selected.stream()
        .filter(Plan::runsHere)
        .collect(groupingBy(Benchmark::suite, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .flatMap(this::passes)
        .filter(pass -> !pass.benchmarks().isEmpty())
        .flatMap(pass -> onThreads(pass, threads))
        .toList();
  }

  /** Whether this is one of Mullion's benchmarks that starts or needs a second thread. */
  static boolean isThreaded(String benchmark) {
    return benchmark.startsWith("dev.mullion.")
        && THREADED.stream().anyMatch(suite -> benchmark.contains("." + suite + "."));
  }

  /** Only glibc has the thresholds that this one raises. */
  private static boolean runsHere(Benchmark benchmark) {
    return !benchmark.name().endsWith(".freshRaised")
        || System.getProperty("os.name").equals("Linux");
  }

  private static Stream<Pass> onThreads(Pass pass, List<Integer> threads) {
    return threads.isEmpty() || isThreaded(pass.benchmarks().getFirst().name())
        ? Stream.of(pass)
        : threads.stream().map(n -> new Pass(pass.benchmarks(), pass.params(), n, pass.effort()));
  }

  private Stream<Pass> passes(List<Benchmark> suite) {
    String name = suite.getFirst().suite();
    if (name.equals("Reads") && preset == Preset.QUICK && !named) {
      return Stream.empty();
    }
    if (!user.params(suite).isEmpty()) {
      return Stream.of(name.equals("Reads") ? broad(suite, Map.of()) : careful(suite, Map.of()));
    }
    if (name.equals("Reads")) {
      return reads(suite);
    }
    if (name.equals("HandoffScan")) {
      return Stream.of(
          broad(suite, preset == Preset.FULL ? Map.of("chunkRows", CHUNK_ROWS) : Map.of()));
    }
    if (name.equals("TableScan")) {
      return Stream.concat(Stream.of(careful(suite, Map.of())), widerScans(suite));
    }
    if (BULK.contains(name) && preset == Preset.FULL) {
      return Stream.of(careful(suite, Map.of("bytes", List.of("8192", "1048576"))));
    }
    return Stream.of(careful(suite, Map.of()));
  }

  /** The published counts are for the 128-bit sum, so a quick run of the scan has that too. */
  private Stream<Pass> widerScans(List<Benchmark> suite) {
    return switch (preset) {
      case QUICK -> Stream.of(scan(suite, "128", CHUNK_ROWS.subList(0, 1)));
      case FULL ->
          Stream.of(
              scan(suite, "64", CHUNK_ROWS.subList(1, CHUNK_ROWS.size())),
              scan(suite, "128", CHUNK_ROWS));
    };
  }

  private Pass scan(List<Benchmark> suite, String bits, List<String> chunkRows) {
    return broad(
        suite,
        Map.of(
            "bits", List.of(bits),
            "chunkRows", chunkRows,
            "storage", List.of("POOLED"),
            "jvm", List.of("CLEAN")));
  }

  private Stream<Pass> reads(List<Benchmark> suite) {
    return ReadCover.cells().stream()
        .map(
            cell ->
                new Pass(
                    suite.stream().filter(cell::includes).toList(),
                    cell.params(),
                    1,
                    broad(suite, Map.of()).effort()));
  }

  private Pass careful(List<Benchmark> suite, Map<String, List<String>> params) {
    Effort annotated = suite.getFirst().effort();
    Effort effort = preset == Preset.FULL ? annotated : annotated.scaled(2, SHORT);
    return new Pass(suite, params, suite.getFirst().threads(), effort);
  }

  private Pass broad(List<Benchmark> suite, Map<String, List<String>> params) {
    Effort effort = suite.getFirst().effort().scaled(preset == Preset.FULL ? 2 : 1, SHORT);
    return new Pass(suite, params, suite.getFirst().threads(), effort);
  }
}
