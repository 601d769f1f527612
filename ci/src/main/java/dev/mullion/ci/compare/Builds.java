package dev.mullion.ci.compare;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.ci.checkout.Jar;
import dev.mullion.ci.process.TempFolder;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Builds revisions' benchmarks in temporary checkouts, and keeps the jars by commit. */
final class Builds {
  /** The store passes over folders whose names begin with a dot. */
  private static final String CACHE = ".builds";

  private static final int KEPT = 20;

  private Builds() {}

  /**
   * The jar to run. One that is built here is copied to {@code copy}, so that another build, or the
   * cache's clean-up, cannot change it in the middle of a comparison.
   */
  static Path jar(Origin.Live origin, Path copy) {
    try {
      return switch (origin) {
        case Origin.JmhJar given -> given.jar();
        case Origin.Revision revision -> Files.copy(cached(revision), copy);
        case Origin.WorkTree tree -> Files.copy(build(tree.name(), tree.checkout()), copy);
      };
    } catch (IOException e) {
      throw Failure.of("Cannot keep the build of " + origin.name(), e);
    }
  }

  private static Path cached(Origin.Revision revision) throws IOException {
    Path cache = Files.createDirectories(revision.checkout().store().folder().resolve(CACHE));
    Path jar = cache.resolve(revision.source().commit() + ".jar");
    if (!Files.exists(jar)) {
      Path part = Files.createTempFile(cache, "", ".part");
      try (var folder = TempFolder.create("checkout")) {
        System.err.println("Checking out " + Text.oneLine(revision.name()));
        revision.checkout().git().checkOut(revision.source().commit(), folder.path());
        Files.write(part, Files.readAllBytes(build(revision.name(), new Checkout(folder.path()))));
        // A comparison that runs beside this one sees the whole jar or none.
        Files.move(part, jar, ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(part);
      }
    }
    Files.setLastModifiedTime(jar, FileTime.from(Instant.now()));
    forgetLeastRecent(cache);
    return jar;
  }

  private static Path build(String name, Checkout checkout) {
    if (!Files.isDirectory(checkout.root().resolve(Jar.BENCHMARKS.module()).resolve("src/main"))) {
      throw new Failure(
          name
              + " has no benchmarks. Choose a commit that has the "
              + Jar.BENCHMARKS.module()
              + " module.");
    }
    try {
      return checkout.jar(Jar.BENCHMARKS);
    } catch (Failure e) {
      throw new Failure(name + ": " + e.getMessage(), e);
    }
  }

  private static void forgetLeastRecent(Path cache) throws IOException {
    List<File> old;
    try (Stream<Path> files = Files.list(cache)) {
      old =
          files
              .map(Path::toFile)
              .sorted(Comparator.comparingLong(File::lastModified).reversed())
              .skip(KEPT)
              .toList();
    }
    for (File file : old) {
      Files.deleteIfExists(file.toPath());
    }
  }
}
