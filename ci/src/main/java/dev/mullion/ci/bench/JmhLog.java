package dev.mullion.ci.bench;

import dev.mullion.reports.jmh.ResultKey;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows what JMH prints, for progress and for the cause of a failure. */
final class JmhLog {
  private static final String BENCHMARK = "# Benchmark: ";
  private static final String PARAMETERS = "# Parameters: ";
  private static final Pattern FORK = Pattern.compile("# (Warmup )?Fork: .*");
  private static final Pattern CRASH = Pattern.compile("<(forked VM failed[^>]*)>");
  private static final Pattern DECORATION = Pattern.compile("[#\\s]*|<.*>|WARNING: .*");

  private final Consumer<String> forkStarted;
  private String benchmark = "";
  private String parameters = "";
  private @Nullable String failed;
  private @Nullable String cause;

  JmhLog(Consumer<String> forkStarted) {
    this.forkStarted = forkStarted;
  }

  void read(String line) {
    if (failed != null) {
      // The exception, or what the JVM printed as it died.
      if (cause == null && !DECORATION.matcher(line).matches()) {
        cause = line.strip();
      }
    } else if (line.startsWith(BENCHMARK)) {
      String name = line.substring(BENCHMARK.length());
      benchmark = new ResultKey(name, "", 1, Map.of()).shortName();
      parameters = "";
    } else if (line.startsWith(PARAMETERS)) {
      parameters = " " + line.substring(PARAMETERS.length());
    } else if (FORK.matcher(line).matches()) {
      forkStarted.accept(benchmark);
    } else if (line.endsWith("<failure>")) {
      failed = "threw";
    } else {
      Matcher crash = CRASH.matcher(line);
      if (crash.find()) {
        failed = "crashed (" + crash.group(1) + ")";
      }
    }
  }

  /** Which benchmark failed and why, if one did. */
  Optional<String> failure() {
    return Optional.ofNullable(failed)
        .map(how -> "The benchmark " + benchmark + parameters + " " + how)
        .map(what -> cause == null ? what : what + ": " + cause);
  }
}
