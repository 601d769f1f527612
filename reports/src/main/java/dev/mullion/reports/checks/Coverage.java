package dev.mullion.reports.checks;

import java.util.Comparator;
import java.util.List;

/** JaCoCo's counts for the library, by source file. */
public record Coverage(List<SourceFile> files) {
  /** One file's lines and branches. */
  public record SourceFile(String name, Tally lines, Tally branches) {}

  public Coverage {
    files = List.copyOf(files);
  }

  public Tally lines() {
    return files.stream().map(SourceFile::lines).reduce(Tally.NONE, Tally::plus);
  }

  public Tally branches() {
    return files.stream().map(SourceFile::branches).reduce(Tally.NONE, Tally::plus);
  }

  /** The files with the most branches missed come first. */
  public List<SourceFile> worstFirst() {
    return files.stream()
        .sorted(Comparator.comparingInt(file -> file.branches.reached() - file.branches.total()))
        .toList();
  }
}
