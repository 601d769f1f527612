package dev.mullion.reports.checks;

import java.util.List;

/**
 * The results of one test class.
 *
 * @param tests all of its tests, failed and skipped ones included
 * @param seeds one for each of its properties that ran
 */
public record Suite(
    String module,
    String name,
    int tests,
    int skipped,
    double seconds,
    List<FailedTest> failures,
    List<Seed> seeds) {

  /** A test that failed or threw. */
  public record FailedTest(String name, String message) {}

  /** A property test, with the seed that generates the same inputs again. */
  public record Seed(String property, String seed, long tries, boolean passed) {}

  public Suite {
    failures = List.copyOf(failures);
    seeds = List.copyOf(seeds);
  }

  public String simpleName() {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  public int passed() {
    return tests - skipped - failures.size();
  }
}
