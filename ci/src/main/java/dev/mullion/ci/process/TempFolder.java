package dev.mullion.ci.process;

import dev.mullion.reports.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/** A private folder that is removed, with all in it, on close. See {@link Shutdown} for Ctrl-C. */
public final class TempFolder implements AutoCloseable {
  private final Path path;

  private TempFolder(Path path) {
    this.path = path;
  }

  public static TempFolder create(String purpose) {
    try {
      return new TempFolder(Files.createTempDirectory("mullion-" + purpose + "-"));
    } catch (IOException e) {
      throw Failure.of("Cannot make a temporary folder", e);
    }
  }

  public Path path() {
    return path;
  }

  public Path resolve(String name) {
    return path.resolve(name);
  }

  @Override
  public void close() {
    try {
      PathUtils.deleteDirectory(path);
    } catch (IOException e) {
      // The work is done, and a leftover folder is no reason to lose it.
      System.err.println("mullion: Could not remove " + path + ": " + e);
    }
  }
}
