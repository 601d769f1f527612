package dev.mullion.ci.bench;

import static java.util.stream.Collectors.groupingBy;

import dev.mullion.reports.Failure;
import dev.mullion.reports.jmh.ResultKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;

/**
 * Any project's JMH jar, and the benchmarks in it. Opening one starts no JVM and runs none of its
 * code.
 *
 * @param benchmarks sorted by name
 */
public record BenchmarkJar(Path path, List<Benchmark> benchmarks) {
  private static final String LIST = "META-INF/BenchmarkList";
  private static final String JMH = "org/openjdk/jmh/Main.class";

  public static BenchmarkJar open(Path path) {
    try (ZipFile jar = new ZipFile(path.toFile())) {
      ZipEntry list = jar.getEntry(LIST);
      if (list == null || jar.getEntry(JMH) == null) {
        throw new Failure(
            "%s is not a JMH jar: it has no %s. Give the shaded jar, often target/benchmarks.jar."
                .formatted(path, list == null ? LIST : JMH));
      }
      return new BenchmarkJar(path.toAbsolutePath(), read(path, jar.getInputStream(list)));
    } catch (IOException e) {
      throw Failure.of("Cannot open " + path + " as a jar", e);
    }
  }

  /** The benchmarks in whose full names the pattern is found, as JMH selects them. */
  public List<Benchmark> select(Pattern regex) {
    return benchmarks.stream().filter(each -> regex.matcher(each.name()).find()).toList();
  }

  public Benchmark find(ResultKey key) {
    return benchmarks.stream()
        .filter(each -> each.name().equals(key.benchmark()))
        .findFirst()
        .orElseThrow(() -> new Failure(path + " has no benchmark " + key.benchmark()));
  }

  private static List<Benchmark> read(Path path, InputStream list) throws IOException {
    try {
      return BenchmarkList.readBenchmarkList(list).stream()
          .collect(groupingBy(BenchmarkListEntry::getUsername, TreeMap::new, Collectors.toList()))
          .values()
          .stream()
          .map(Benchmark::of)
          .toList();
    } catch (RuntimeException e) {
      // JMH's parser has no exception of its own.
      throw new Failure(
          "Cannot read the list of benchmarks in " + path + ". Rebuild it with a newer JMH.", e);
    }
  }
}
