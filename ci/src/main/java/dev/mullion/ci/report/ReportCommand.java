package dev.mullion.ci.report;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.ci.cli.Exit;
import dev.mullion.reports.Units;
import dev.mullion.reports.runs.RunStore;
import dev.mullion.reports.site.Site;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Renders the site. It shows findings and does not judge them, so it never exits 1. */
@Command(name = "report", description = "Renders stored runs, or JMH result files, as a site.")
public final class ReportCommand implements Callable<Integer> {
  private static final String DEFAULT_OUT = "target/report";

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      description =
          "A JMH result file (JSON, CSV or SCSV), a stored run's id or folder, or a folder of"
              + " stored runs. Files count as older to newer. Default: all runs in .mullion.")
  private @Nullable List<Path> files;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where to write the site. Default: " + DEFAULT_OUT + ".")
  private @Nullable Path out;

  @Override
  public Integer call() {
    RunStore store = Checkout.findStore();
    Site.Rendered site =
        files == null
            ? Site.render(store, out == null ? store.folder().resolveSibling(DEFAULT_OUT) : out)
            : Site.render(
                files.stream().map(file -> locate(file, store)).toList(),
                out == null ? Path.of(DEFAULT_OUT) : out);
    site.skipped().forEach(run -> spec.commandLine().getErr().println(run.message()));
    spec.commandLine()
        .getOut()
        .printf(
            "Rendered %s: %s%n",
            Units.counted(site.runs(), "run"), site.index().toAbsolutePath().toUri());
    return Exit.OK;
  }

  /** A name that is no file here may be a stored run's id. */
  private static Path locate(Path file, RunStore store) {
    Path stored = store.folder().resolve(file);
    return !file.toFile().exists() && stored.toFile().isDirectory() ? stored : file;
  }
}
