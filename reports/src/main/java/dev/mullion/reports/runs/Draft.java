package dev.mullion.reports.runs;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.mullion.reports.Failure;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * A run being written, in a dot-folder of the store. One rename turns it into a run, so a run
 * appears whole or not at all. Closing a draft that was not committed removes it.
 */
public final class Draft implements AutoCloseable {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

  private final String unique = UUID.randomUUID().toString().substring(0, 8);
  private final Path folder;

  Draft(Path store) {
    folder = store.resolve(".draft-" + unique);
    try {
      Files.createDirectories(store);
      Files.createDirectory(folder);
      Files.createDirectory(file(RunFile.PROFILES));
    } catch (IOException e) {
      throw Failure.of("cannot store a run in " + store, e);
    }
  }

  /** Where to write one of the run's files. The folder of {@link RunFile#PROFILES} exists. */
  public Path file(RunFile file) {
    return folder.resolve(file.fileName());
  }

  /** Makes what was written a stored run. */
  public StoredRun commit(RunRecord record) {
    Path target = folder.resolveSibling(id(record));
    try {
      List<String> files = writtenFiles();
      for (String file : files) {
        // Only this machine knows its home directory, and the folder may be copied elsewhere.
        if (Redaction.canRedact(file)) {
          Redaction.copy(folder.resolve(file), folder.resolve(file));
        }
        sync(folder.resolve(file));
      }
      if (files.stream().noneMatch(file -> file.startsWith(RunFile.PROFILES.fileName()))) {
        Files.deleteIfExists(file(RunFile.PROFILES));
      }
      Manifest.write(folder, record, files);
      sync(folder.resolve(Manifest.NAME));
      // A rename never replaces a folder that holds anything, so no run is overwritten.
      Files.move(folder, target, ATOMIC_MOVE);
    } catch (IOException e) {
      throw Failure.of("cannot store the run " + target, e);
    }
    return StoredRun.open(target);
  }

  @Override
  public void close() {
    if (!Files.exists(folder)) {
      return;
    }
    try {
      PathUtils.deleteDirectory(folder);
    } catch (IOException e) {
      throw Failure.of("cannot remove the unfinished run " + folder, e);
    }
  }

  /** Sorts by time, and stays unique among folders copied in from other machines. */
  private String id(RunRecord record) {
    String commit = record.source() == null ? "" : "-" + record.source().shortCommit();
    String id = STAMP.format(record.time()) + commit + "-" + record.command() + "-" + unique;
    return id.replaceAll("[^A-Za-z0-9]+", "-");
  }

  private List<String> writtenFiles() throws IOException {
    try (Stream<Path> paths = Files.walk(folder, 2)) {
      return paths
          .filter(Files::isRegularFile)
          .map(path -> folder.relativize(path).toString().replace(File.separatorChar, '/'))
          .sorted()
          .toList();
    }
  }

  private static void sync(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      channel.force(true);
    }
  }
}
