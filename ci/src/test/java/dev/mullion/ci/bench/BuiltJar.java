package dev.mullion.ci.bench;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** The real benchmarks, which a whole build packages before it comes to this module. */
final class BuiltJar {
  private static final Path PATH = Path.of("../microbench/target/benchmarks.jar");

  private BuiltJar() {}

  static BenchmarkJar open() {
    assumeTrue(Files.exists(PATH), "microbench has not been packaged");
    return BenchmarkJar.open(PATH);
  }
}
