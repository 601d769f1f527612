package dev.mullion.ci.stress;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.reports.Failure;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * The library's sources as they were at one moment, to be built elsewhere with or without a bug.
 */
final class LibraryCopy {
  private static final String SOURCES = "buffer-impl/src/main/java/dev/mullion/buffer";

  private final Map<String, String> sources = new TreeMap<>();
  private final String classPath;

  /** Reads the sources. The class path must hold the annotations that they use. */
  LibraryCopy(Checkout checkout, String classPath) {
    this.classPath = classPath;
    Path folder = checkout.root().resolve(SOURCES);
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
        sources.put(folder.relativize(file).toString(), Files.readString(file, UTF_8));
      }
    } catch (IOException e) {
      throw Failure.of("cannot read " + folder, e);
    }
  }

  /** Builds the library as it is, in a new folder, and returns the folder of its classes. */
  Path build(Path folder) {
    return compile(sources, folder, why -> new Failure("The library does not compile: " + why));
  }

  /** Builds the library with a bug, in a new folder, and returns the folder of its classes. */
  Path build(PlantedBug bug, Path folder) {
    return compile(bug.plantIn(sources), folder, why -> bug.stale("it does not compile: " + why));
  }

  private Path compile(Map<String, String> files, Path folder, Function<String, Failure> failure) {
    Path classes = folder.resolve("classes");
    List<String> arguments =
        new ArrayList<>(
            List.of("-proc:none", "-nowarn", "-cp", classPath, "-d", classes.toString()));
    try {
      for (Map.Entry<String, String> file : files.entrySet()) {
        Path copy = folder.resolve(file.getKey());
        Files.createDirectories(copy.getParent());
        arguments.add(Files.writeString(copy, file.getValue(), UTF_8).toString());
      }
    } catch (IOException e) {
      throw Failure.of("cannot copy the library to " + folder, e);
    }
    // In this JVM, where javac is warm after the first copy.
    ToolProvider javac =
        ToolProvider.findFirst("javac")
            .orElseThrow(() -> new Failure("Planting bugs needs javac. Run on a full JDK."));
    var output = new StringWriter();
    var log = new PrintWriter(output);
    if (javac.run(log, log, arguments.toArray(String[]::new)) != 0) {
      String first = output.toString().lines().findFirst().orElse("");
      throw failure.apply(first.replace(folder + folder.getFileSystem().getSeparator(), ""));
    }
    return classes;
  }
}
