package dev.mullion.ci.bench;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.mullion.ci.process.Child;
import dev.mullion.reports.Failure;
import dev.mullion.reports.jmh.JmhFile;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** One launch of a jar's own JMH. A benchmark that throws fails it. */
public final class Jmh {
  private final Path jar;
  private final List<String> properties = new ArrayList<>();
  private final List<String> arguments = new ArrayList<>();
  private final Map<String, String> environment = new HashMap<>();

  public Jmh(BenchmarkJar jar) {
    this.jar = jar.path();
  }

  /** Selects exactly these benchmarks. */
  @CanIgnoreReturnValue
  public Jmh benchmarks(List<String> names) {
    names.forEach(name -> arguments.add("^" + Pattern.quote(name) + "$"));
    return this;
  }

  /** Selects one result. */
  @CanIgnoreReturnValue
  public Jmh only(ResultKey key) {
    key.params()
        .forEach(
            (name, value) -> {
              // JMH splits at commas and has no escape, so such a parameter keeps all its values.
              if (!value.contains(",")) {
                args("-p", name + "=" + value);
              }
            });
    return benchmarks(List.of(key.benchmark())).args("-bm", key.mode(), "-t", "" + key.threads());
  }

  @CanIgnoreReturnValue
  public Jmh args(String... more) {
    return args(List.of(more));
  }

  @CanIgnoreReturnValue
  public Jmh args(List<String> more) {
    arguments.addAll(more);
    return this;
  }

  /** A system property for JMH's host JVM. Forks without flags of their own inherit it. */
  @CanIgnoreReturnValue
  Jmh property(String name, String value) {
    properties.add("-D" + name + "=" + value);
    return this;
  }

  @CanIgnoreReturnValue
  Jmh env(String name, String value) {
    environment.put(name, value);
    return this;
  }

  public List<JmhResult> run(Path resultFile) {
    return run(resultFile, _ -> {});
  }

  /**
   * Runs JMH to its end, and returns what it wrote to {@code resultFile} as JSON.
   *
   * @param forkStarted is told the benchmark's short name as each fork starts
   * @throws Failure naming the benchmark that threw or crashed, and why
   */
  public List<JmhResult> run(Path resultFile, Consumer<String> forkStarted) {
    // JMH's lock is for the whole machine, and would fail this run halfway if another began.
    Child host = Child.java("-Djmh.ignoreLock=true").args(properties);
    host.args("-cp", jar.toString(), "org.openjdk.jmh.Main").args(arguments);
    host.args("-foe", "true", "-rf", "json", "-rff", resultFile.toAbsolutePath().toString());
    environment.forEach(host::env);
    JmhLog log = new JmhLog(forkStarted);
    Child.Result result = host.run(log::read);
    if (!result.succeeded()) {
      throw new Failure(
          log.failure().orElseGet(() -> "JMH failed: " + result.reason("Exception|Error|ERROR")));
    }
    return JmhFile.read(resultFile);
  }
}
