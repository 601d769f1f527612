package dev.mullion.ci.checkout;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.mullion.ci.cli.Shard;
import dev.mullion.ci.process.Child;
import dev.mullion.reports.Failure;
import dev.mullion.reports.runs.RunRecord;
import dev.mullion.reports.runs.RunStore;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A folder with Mullion's sources: the user's, or a temporary copy of a commit. */
public record Checkout(Path root) {
  /** The checkout around the working directory, or else the one whose launcher was used. */
  public static Optional<Checkout> find() {
    Stream<Path> enclosing =
        Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent);
    Stream<Path> launcher = Stream.ofNullable(System.getProperty("mullion.home")).map(Path::of);
    return Stream.concat(enclosing, launcher)
        .filter(folder -> Files.isRegularFile(folder.resolve("buffer-impl/pom.xml")))
        .findFirst()
        .map(Checkout::new);
  }

  /** As {@link #find}, for the commands that cannot work without the sources. */
  public static Checkout require() {
    return find()
        .orElseThrow(
            () -> new Failure("This command needs Mullion's sources. Run it inside a checkout."));
  }

  /** The checkout's stored runs, or without a checkout those of the working directory. */
  public static RunStore findStore() {
    return find().map(Checkout::store).orElseGet(() -> new RunStore(Path.of(RunStore.FOLDER)));
  }

  public RunStore store() {
    return new RunStore(root.resolve(RunStore.FOLDER));
  }

  public Git git() {
    return new Git(root);
  }

  /** The record of a run that starts now. Take it before the work, while the tree is as built. */
  public RunRecord record(String command, String preset, @Nullable Shard shard) {
    return new RunRecord(
        command,
        Instant.now(),
        Files.exists(root.resolve(".git")) ? git().workTree().orElse(null) : null,
        preset,
        shard == null ? null : shard.toString(),
        ThisMachine.describe());
  }

  /** Returns a jar, built first if it is missing or older than its sources. */
  public Path jar(Jar jar) {
    Path file = root.resolve(jar.path());
    Path lock = root.resolve("target/build.lock");
    try {
      Files.createDirectories(root.resolve("target"));
      // Two commands at once must not write the same classes.
      try (var channel = FileChannel.open(lock, CREATE, WRITE);
          var _ = channel.lock()) {
        if (isStale(jar)) {
          FileTime started = FileTime.from(Instant.now());
          try {
            build(jar);
          } catch (Failure e) {
            // Half a jar would look up to date.
            Files.deleteIfExists(file);
            throw e;
          }
          // A source that was edited during the build then counts as newer.
          Files.setLastModifiedTime(file, started);
        }
      }
    } catch (IOException e) {
      throw Failure.of("Cannot build " + jar.path(), e);
    }
    return file;
  }

  boolean isStale(Jar jar) throws IOException {
    File built = root.resolve(jar.path()).toFile();
    for (Path input : jar.inputs().stream().map(root::resolve).filter(Files::exists).toList()) {
      // Folders count too: their time is the only trace of a deleted file.
      try (Stream<Path> paths = Files.walk(input)) {
        if (paths.anyMatch(path -> path.toFile().lastModified() > built.lastModified())) {
          return true;
        }
      }
    }
    return !built.exists();
  }

  private void build(Jar jar) {
    System.err.println("Building " + jar.path());
    Child.Result result =
        Child.of(maven(), "--batch-mode", "--quiet", "-Dstyle.color=never")
            .args("-Dquick", "-Dmaven.test.skip", "-pl", jar.module(), "-am", "package")
            .in(root)
            .env("JAVA_HOME", System.getProperty("java.home"))
            .run();
    if (!result.succeeded()) {
      String reason = result.reason("ERROR.*\\.java:|ERROR.*Failed to|ERROR.*Could not");
      throw new Failure(
          jar.path()
              + " does not build: "
              + reason.replace(root + "/", "").replaceAll("\033\\[\\d*m|\\[ERROR] ", ""));
    }
  }

  /** The installed Maven if there is one, since the wrapper has to download its own. */
  private String maven() {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "");
    return Stream.of(path.split(File.pathSeparator))
        .map(folder -> Path.of(folder, "mvn").toAbsolutePath())
        .filter(Files::isExecutable)
        .findFirst()
        .orElse(root.resolve("mvnw"))
        .toString();
  }
}
