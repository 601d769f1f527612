package dev.mullion.reports.runs;

import dev.mullion.reports.Failure;
import dev.mullion.reports.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A folder of stored runs, one folder each. Runs are only ever added. */
public record RunStore(Path folder) {
  /** The store's name in a checkout. */
  public static final String FOLDER = ".mullion";

  /** A folder that is not shown, and why: it is damaged, or of a newer format. */
  public record Skipped(String id, String reason) {
    /** One line for the terminal. */
    public String message() {
      return Text.oneLine("Skipped " + id + ": " + reason);
    }
  }

  /** The store's whole runs, oldest first, and the folders that are not. */
  public record Listing(List<StoredRun> runs, List<Skipped> skipped) {}

  public Draft begin() {
    return new Draft(folder);
  }

  /**
   * Finds a run by its id, or by the path of its folder.
   *
   * @throws Failure if it exists, but is damaged or of a newer format
   */
  public Optional<StoredRun> find(String idOrFolder) {
    try {
      return Stream.of(folder.resolve(idOrFolder), Path.of(idOrFolder))
          .filter(StoredRun::isRunFolder)
          .findFirst()
          .map(StoredRun::open);
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  public Listing list() {
    return list(runFolders());
  }

  /** Opens runs' folders, wherever they are. */
  public static Listing list(List<Path> folders) {
    List<StoredRun> runs = new ArrayList<>();
    List<Skipped> skipped = new ArrayList<>();
    for (Path run : folders) {
      try {
        runs.add(Manifest.read(run));
      } catch (Failure e) {
        skipped.add(new Skipped(String.valueOf(run.getFileName()), String.valueOf(e.getMessage())));
      }
    }
    runs.sort(Comparator.comparing(run -> run.record().time()));
    return new Listing(List.copyOf(runs), List.copyOf(skipped));
  }

  private List<Path> runFolders() {
    if (!Files.exists(folder)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(Files::isDirectory)
          .filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw Failure.of("cannot list the runs in " + folder, e);
    }
  }
}
