package dev.mullion.ci.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mullion.ci.process.TempFolder;
import dev.mullion.reports.Failure;
import dev.mullion.reports.jmh.ResultKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** Records any JMH benchmark with async-profiler, whose library this command carries. */
public final class Profiler {
  /** An estimate for one benchmark. */
  public static final Duration TIME_EACH = Duration.ofSeconds(5);

  private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");

  private Profiler() {}

  /** Fails if async-profiler does not run on this system. Call this before any long work. */
  public static void require() {
    if (Profiler.class.getResource(library()) == null) {
      throw new Failure(
          "--profile needs macOS, or Linux on x86-64 or arm64, where async-profiler runs. Leave"
              + " it out.");
    }
  }

  /** Samples one fork of its own, so that no timed result pays for the profiler. */
  public static Profile record(BenchmarkJar jar, ResultKey key, List<String> forkFlags) {
    try (TempFolder folder = TempFolder.create("profile");
        InputStream bundled = Profiler.class.getResourceAsStream(library())) {
      Path library = folder.resolve("libasyncProfiler.so");
      Files.copy(Objects.requireNonNull(bundled), library);
      Path output = Files.createDirectory(folder.resolve("output"));
      // Timers need no privileges, where the "cpu" event may.
      String options =
          "async:libPath=%s;dir=%s;output=collapsed;ann=true;interval=1000000;event=%s"
              .formatted(library, output, MAC ? "itimer" : "ctimer");
      String mode = key.mode().equals("ss") ? "ss" : "avgt";
      new Jmh(jar)
          .only(new ResultKey(key.benchmark(), mode, key.threads(), key.params()))
          .args("-f", "1", "-wi", "2", "-w", "500ms", "-i", "1", "-r", "3s", "-prof", options)
          .args(forkFlags)
          .run(folder.resolve("result.json"));
      try (Stream<Path> files = Files.find(output, 2, (_, file) -> file.isRegularFile())) {
        Path stacks =
            files.findFirst().orElseThrow(() -> new IOException("async-profiler wrote nothing"));
        return new Profile(key, new String(Files.readAllBytes(stacks), UTF_8));
      }
    } catch (IOException e) {
      throw Failure.of("Cannot profile " + key.label(), e);
    }
  }

  private static String library() {
    String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    String cpu = System.getProperty("os.arch").replace("amd64", "x64").replace("aarch64", "arm64");
    return "/" + (MAC ? "macos" : system + "-" + cpu) + "/libasyncProfiler.so";
  }
}
