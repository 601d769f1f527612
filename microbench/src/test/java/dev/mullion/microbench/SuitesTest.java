package dev.mullion.microbench;

import static dev.mullion.microbench.Flags.EXECUTOR;
import static dev.mullion.microbench.Flags.NETTY_THREADS;
import static dev.mullion.microbench.Flags.OPEN_MISC;
import static dev.mullion.microbench.Flags.OPEN_NIO;
import static dev.mullion.microbench.Flags.UNSAFE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

class SuitesTest {
  private static final List<String> PEERS_FLAGS = List.of(OPEN_NIO, OPEN_MISC, UNSAFE, EXECUTOR);

  private static List<BenchmarkListEntry> benchmarks() throws IOException {
    try (InputStream list = Suite.class.getResourceAsStream(BenchmarkList.BENCHMARK_LIST)) {
      return BenchmarkList.readBenchmarkList(list);
    }
  }

  private static List<String> flags(BenchmarkListEntry benchmark) {
    return Stream.of(
            benchmark.getJvmArgsPrepend(), benchmark.getJvmArgs(), benchmark.getJvmArgsAppend())
        .flatMap(flags -> flags.orElse(List.of()).stream())
        .toList();
  }

  private static OptionsBuilder onceEach() {
    OptionsBuilder options = new OptionsBuilder();
    options
        .forks(0)
        .mode(Mode.SingleShotTime)
        .warmupIterations(0)
        .measurementIterations(1)
        .measurementBatchSize(2)
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT)
        .param("jvm", "CLEAN")
        .param("pageBytes", "65536");
    return options;
  }

  @Test
  void everyBenchmarkRunsAndPassesItsOwnChecks() throws Exception {
    Collection<RunResult> results =
        new Runner(
                onceEach()
                    .exclude(System.getProperty("os.name").equals("Linux") ? "^$" : "freshRaised")
                    .operationsPerInvocation(130_001)
                    .param("type", "INT16")
                    .param("values", "8")
                    .param("way", "GET_INT")
                    .build())
            .run();

    assertThat(results.stream().map(result -> result.getParams().getBenchmark()))
        .containsAll(
            benchmarks().stream()
                .map(BenchmarkListEntry::getUsername)
                .filter(name -> !name.endsWith("freshRaised"))
                .toList());
  }

  @Test
  void everyScanGivesTheWideSumWhenChunksDoNotDivideThePages() throws Exception {
    Collection<RunResult> results =
        new Runner(
                onceEach()
                    .include("Scan")
                    .operationsPerInvocation(130_001)
                    .param("bits", "128")
                    .param("chunkRows", "32768")
                    .build())
            .run();

    assertThat(results.stream().map(result -> result.getParams().getBenchmark()))
        .anyMatch(name -> name.endsWith("TableScan.malloc"))
        .anyMatch(name -> name.endsWith("HandoffScan.netty"));
  }

  @Test
  void mullionsForksHaveNoneOfThePeersFlags() throws IOException {
    assertThat(benchmarks())
        .filteredOn(benchmark -> benchmark.getUsername().matches(".*\\.mullion\\w*"))
        .isNotEmpty()
        .allSatisfy(own -> assertThat(flags(own)).doesNotContainAnyElementsOf(PEERS_FLAGS));
  }

  @Test
  void nettyAlwaysHasUnsafeAndItsOwnThreads() throws IOException {
    assertThat(benchmarks())
        .filteredOn(benchmark -> benchmark.getUsername().matches(".*\\.netty\\w*"))
        .isNotEmpty()
        .allSatisfy(netty -> assertThat(flags(netty)).contains(UNSAFE, EXECUTOR, NETTY_THREADS));
  }

  @Test
  void everyForkTouchesItsHeapFirst() throws IOException {
    assertThat(benchmarks())
        .allSatisfy(each -> assertThat(flags(each)).contains("-XX:+AlwaysPreTouch"));
  }
}
