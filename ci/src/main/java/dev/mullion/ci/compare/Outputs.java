package dev.mullion.ci.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mullion.reports.Failure;
import dev.mullion.reports.compare.Comparison;
import dev.mullion.reports.compare.Gate;
import dev.mullion.reports.compare.HtmlReport;
import dev.mullion.reports.compare.JsonReport;
import dev.mullion.reports.compare.MarkdownReport;
import dev.mullion.reports.compare.TerminalReport;
import dev.mullion.reports.jmh.ResultKey;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a comparison goes, besides the terminal. */
final class Outputs {
  @Option(names = "--json", paramLabel = "FILE", description = "Write the verdicts for programs.")
  private @Nullable Path json;

  @Option(
      names = "--markdown",
      paramLabel = "FILE",
      description = "Write a summary for a pull request.")
  private @Nullable Path markdown;

  @Option(names = "--html", paramLabel = "FILE", description = "Write one self-contained page.")
  private @Nullable Path html;

  void htmlByDefault(Path page) {
    html = Objects.requireNonNullElse(html, page);
  }

  /** Finds a bad path now, and not after a quarter of an hour of measuring. */
  void check(List<Path> inputs) {
    List<Path> taken = new ArrayList<>(inputs);
    for (Path file :
        Stream.of(json, markdown, html)
            .filter(Objects::nonNull)
            .map(Path::toAbsolutePath)
            .toList()) {
      try {
        if (Files.isDirectory(file)) {
          throw new Failure(file + " is a folder. Name a file to write.");
        }
        for (Path other : taken) {
          if (file.normalize().equals(other.toAbsolutePath().normalize())
              || (Files.isRegularFile(file)
                  && Files.exists(other)
                  && Files.isSameFile(file, other))) {
            throw new Failure(
                file
                    + " is already a side or an output of this comparison. Name another file to"
                    + " write.");
          }
        }
        Path folder = Files.createDirectories(file.resolveSibling(""));
        if (!Files.isWritable(Files.exists(file) ? file : folder)) {
          throw new Failure("Cannot write " + file + ": permission denied. Name another file.");
        }
      } catch (IOException e) {
        throw Failure.of("Cannot write " + file, e);
      }
      taken.add(file);
    }
  }

  void write(
      Comparison comparison,
      @Nullable Gate gate,
      Map<ResultKey, String> flameGraphs,
      PrintWriter out) {
    out.print(TerminalReport.of(comparison, gate));
    out.flush();
    if (json != null) {
      save(json, JsonReport.of(comparison, gate));
    }
    if (markdown != null) {
      save(markdown, MarkdownReport.of(comparison, gate));
    }
    if (html != null) {
      save(html, new HtmlReport(comparison, gate, flameGraphs).render());
      out.println("Page: " + html.toAbsolutePath().normalize().toUri());
      out.flush();
    }
  }

  private static void save(Path file, String text) {
    try {
      Files.write(file, text.getBytes(UTF_8));
    } catch (IOException e) {
      throw Failure.of("Cannot write " + file, e);
    }
  }
}
