package dev.mullion.reports.runs;

import dev.mullion.reports.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * One whole run on disk.
 *
 * @param files the run's files beside {@code run.json}, relative to its folder
 */
public record StoredRun(Path folder, RunRecord record, List<String> files) {
  /** Opens a run's folder, or throws a {@link Failure} that names it and says what is wrong. */
  public static StoredRun open(Path folder) {
    try {
      return Manifest.read(folder);
    } catch (Failure e) {
      throw new Failure("cannot open the run " + folder + ": " + e.getMessage());
    }
  }

  /** Whether a folder claims to be a run, whole or not. */
  public static boolean isRunFolder(Path folder) {
    return Files.exists(folder.resolve(Manifest.NAME));
  }

  /** The folder's name. */
  public String id() {
    return String.valueOf(folder.toAbsolutePath().normalize().getFileName());
  }

  public Optional<Path> file(RunFile file) {
    boolean present =
        file == RunFile.PROFILES ? !profiles().isEmpty() : files.contains(file.fileName());
    return present ? Optional.of(folder.resolve(file.fileName())) : Optional.empty();
  }

  /** The run's flame graphs. */
  public List<Path> profiles() {
    return files.stream()
        .filter(file -> file.startsWith(RunFile.PROFILES.fileName() + "/"))
        .filter(file -> file.endsWith(".html"))
        .map(folder::resolve)
        .toList();
  }

  /**
   * Writes the copy that may be published into {@code target}, which becomes a run's folder. Files
   * that cannot be redacted are left out. A file that is not valid JSON is a {@link Failure}.
   */
  public void copyRedactedTo(Path target) {
    List<String> shared = files.stream().filter(Redaction::canRedact).toList();
    try {
      Files.createDirectories(target);
      for (String file : shared) {
        Redaction.copy(folder.resolve(file), target.resolve(file));
      }
      Manifest.write(target, record, shared);
    } catch (IOException e) {
      throw Failure.of("cannot copy the run " + id(), e);
    }
  }
}
