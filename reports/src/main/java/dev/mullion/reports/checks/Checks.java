package dev.mullion.reports.checks;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The content of a stored run's {@code checks.json}.
 *
 * @param untestedModules modules that have tests, none of which ran on this code
 */
public record Checks(
    List<Suite> suites,
    List<String> untestedModules,
    @Nullable Coverage coverage,
    @Nullable Mutants mutants) {

  public Checks {
    suites = List.copyOf(suites);
    untestedModules = List.copyOf(untestedModules);
  }

  /**
   * Reads what Maven left in a checkout. Reports older than the newest source file are of other
   * code, and are left out; if all are, the result is empty.
   */
  public static Optional<Checks> collect(Path checkout) {
    return BuildOutput.of(checkout).checks();
  }

  public int passed() {
    return suites.stream().mapToInt(Suite::passed).sum();
  }

  public int failed() {
    return suites.stream().mapToInt(suite -> suite.failures().size()).sum();
  }

  public int skipped() {
    return suites.stream().mapToInt(Suite::skipped).sum();
  }

  /** The tests of one module. */
  public Checks inModule(String module) {
    List<Suite> its = suites.stream().filter(suite -> suite.module().equals(module)).toList();
    return new Checks(its, List.of(), null, null);
  }
}
