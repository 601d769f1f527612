package dev.mullion.reports.races;

import static java.util.stream.Collectors.toMap;

import dev.mullion.reports.Json;
import dev.mullion.reports.Text;
import dev.mullion.reports.races.Outcome.Expectation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.infra.StateCase;
import org.openjdk.jcstress.infra.TestInfo;
import org.openjdk.jcstress.infra.collectors.DiskReadCollector;
import org.openjdk.jcstress.infra.collectors.InProcessCollector;
import org.openjdk.jcstress.infra.collectors.TestResult;
import org.openjdk.jcstress.infra.grading.ReportUtils;
import org.openjdk.jcstress.infra.runners.TestList;

/**
 * Turns jcstress's results into {@link Race} records. jcstress finds its list of tests on the class
 * path, so this is a program, started with {@code jcstress.jar} beside it. The results are
 * serialised Java objects: give it only a file that jcstress has just written.
 */
public final class JcstressReader {
  /** What every race's class name starts with. */
  public static final String PACKAGE = "dev.mullion.stress.";

  private static final int ERROR_LINES = 3;
  private static final int ERROR_LENGTH = 400;

  private JcstressReader() {}

  /**
   * Writes every race of the suite, by name. One that jcstress did not run has counts of zero.
   *
   * @param args the JSON file to write, and then jcstress's result file, if there is one
   */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Map<String, TestResult> results = args.length > 1 ? read(args[1]) : Map.of();
    Json.write(
        Path.of(args[0]),
        TestList.tests().stream()
            .sorted()
            .map(name -> race(TestList.getInfo(name), results.get(name)))
            .toList());
  }

  private static Map<String, TestResult> read(String file)
      throws IOException, ClassNotFoundException {
    var forks = new InProcessCollector();
    var reader = new DiskReadCollector(file, forks);
    try {
      reader.dump();
    } finally {
      reader.close();
    }
    return ReportUtils.mergedByName(forks.getTestResults()).stream()
        .collect(toMap(TestResult::getName, result -> result));
  }

  static Race race(TestInfo test, @Nullable TestResult result) {
    List<Outcome> outcomes = new ArrayList<>();
    List<String> undeclared = new ArrayList<>(result == null ? List.of() : result.getStateKeys());
    for (StateCase declared : test.cases()) {
      // Our races name their outcomes literally, where jcstress would also take patterns.
      String id = declared.matchPattern();
      outcomes.add(outcome(id, declared, result));
      undeclared.remove(id);
    }
    if (undeclared.isEmpty()) {
      undeclared.add("anything else");
    }
    undeclared.stream().sorted().forEach(id -> outcomes.add(outcome(id, test.unmatched(), result)));
    outcomes.sort(Comparator.comparing(Outcome::expectation));
    return new Race(
        test.name().replace(PACKAGE, ""),
        test.description(),
        test.threads(),
        outcomes,
        result == null ? null : error(result),
        "java -jar stress/target/jcstress.jar -t '" + test.name() + "$'");
  }

  private static Outcome outcome(String id, StateCase declared, @Nullable TestResult result) {
    long count = result == null ? 0 : result.getCount(id);
    return new Outcome(id, expectation(declared.expect()), count, declared.description());
  }

  private static Expectation expectation(Expect expect) {
    return switch (expect) {
      case ACCEPTABLE -> Expectation.EXPECTED;
      case ACCEPTABLE_INTERESTING -> Expectation.RARE;
      case FORBIDDEN, UNKNOWN -> Expectation.FORBIDDEN;
    };
  }

  private static @Nullable String error(TestResult result) {
    String what =
        switch (result.status()) {
          case NORMAL -> null;
          case TIMEOUT_ERROR -> "a fork hung";
          case VM_ERROR -> "a fork crashed, or hung and was killed";
          case TEST_ERROR, CHECK_TEST_ERROR -> "the race threw";
          // jcstress itself lets this pass.
          case API_MISMATCH -> "the race does not link";
        };
    if (what == null) {
      return null;
    }
    List<String> details =
        Stream.of(result.getMessages(), result.getVmErr(), result.getVmOut())
            .flatMap(List::stream)
            .map(line -> line.replaceFirst("^#", "").strip())
            .filter(line -> !line.isEmpty())
            .distinct()
            .limit(ERROR_LINES)
            .toList();
    return Text.shortened(Text.oneLine(what + ": " + String.join("; ", details)), ERROR_LENGTH);
  }
}
