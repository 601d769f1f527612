package dev.mullion.ci.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.reports.Failure;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JmhTest {
  @TempDir Path folder;

  private static ResultKey scan(String bits) {
    return new ResultKey(
        "dev.mullion.microbench.headline.PageScan.bare",
        "avgt",
        1,
        Map.of("bits", bits, "chunkRows", "1024"));
  }

  private List<JmhResult> run(ResultKey key, Consumer<String> forks, String... more) {
    return new Jmh(BuiltJar.open())
        .only(key)
        .args("-f", "1", "-wi", "0", "-i", "1", "-r", "10ms", "-jvmArgsPrepend", "-Xmx64m")
        .args(more)
        .run(folder.resolve("result.json"), forks);
  }

  @Test
  void oneKeyGivesThatResultAlone() {
    List<String> forks = new ArrayList<>();

    List<JmhResult> results = run(scan("128"), forks::add);

    assertThat(results).extracting(JmhResult::key).containsExactly(scan("128"));
    assertThat(forks).containsExactly("PageScan.bare");
  }

  @Test
  void aBenchmarkThatThrowsFailsTheRun() {
    assertThatThrownBy(() -> run(scan("7"), _ -> {}))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll("PageScan.bare", "bits = 7", "threw", "bits 64 or 128");
  }

  @Test
  void aForkThatDiesFailsTheRun() {
    assertThatThrownBy(() -> run(scan("64"), _ -> {}, "-jvmArgsAppend", "-XX:+NoSuchFlag"))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll("PageScan.bare", "crashed", "NoSuchFlag");
  }

  @Test
  void aFileThatIsNoJmhJarIsNamed() throws IOException {
    Path text = Files.writeString(folder.resolve("text.jar"), "text");
    Path other = jar("other.jar", "a.class");
    Path garbled = jar("garbled.jar", "META-INF/BenchmarkList", "org/openjdk/jmh/Main.class");

    assertThatThrownBy(() -> BenchmarkJar.open(text)).hasMessageContaining("text.jar as a jar");
    assertThatThrownBy(() -> BenchmarkJar.open(other))
        .hasMessageContaining("other.jar is not a JMH jar");
    assertThatThrownBy(() -> BenchmarkJar.open(garbled))
        .hasMessageContainingAll("garbled.jar", "newer JMH");
  }

  private Path jar(String name, String... entries) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
      for (String entry : entries) {
        zip.putNextEntry(new ZipEntry(entry));
        zip.write("not what JMH writes".getBytes(UTF_8));
      }
    }
    return folder.resolve(name);
  }
}
