package dev.mullion.ci;

import dev.mullion.ci.bench.BenchCommand;
import dev.mullion.ci.cli.Exit;
import dev.mullion.ci.compare.CompareCommand;
import dev.mullion.ci.process.Shutdown;
import dev.mullion.ci.publish.PublishCommand;
import dev.mullion.ci.report.ReportCommand;
import dev.mullion.ci.run.RunCommand;
import dev.mullion.ci.stress.StressCommand;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. It turns whatever goes wrong in a subcommand into one line and exit code 2. */
@Command(
    name = "mullion",
    description = "Tests, measures and compares the Mullion buffer library.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Mullion.Version.class,
    abbreviateSynopsis = true,
    sortOptions = false,
    usageHelpWidth = 100,
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {"0:Done, and nothing found", "1:A finding", "2:The job could not be done"},
    subcommands = {
      RunCommand.class,
      StressCommand.class,
      BenchCommand.class,
      CompareCommand.class,
      ReportCommand.class,
      PublishCommand.class,
      CommandLine.HelpCommand.class,
    })
public final class Mullion {
  private Mullion() {}

  public static void main(String[] args) {
    System.exit(Shutdown.guard(() -> commandLine().execute(args)));
  }

  /** The command as {@code main} runs it. Tests set its writers and call {@code execute}. */
  public static CommandLine commandLine() {
    return new CommandLine(new Mullion())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        // "--" is an option of its own, PassThrough. No argument can hold a NUL.
        .setEndOfOptionsDelimiter("\0")
        .setParameterExceptionHandler((e, _) -> fail(e.getCommandLine(), usageError(e)))
        .setExecutionExceptionHandler((e, command, _) -> fail(command, describe(e)))
        .setExecutionStrategy(
            parsed -> {
              try {
                return new CommandLine.RunLast().execute(parsed);
              } catch (VirtualMachineError | LinkageError | AssertionError e) {
                // Left uncaught, these would exit 1, which means a finding.
                return fail(parsed.commandSpec().commandLine(), describe(e));
              }
            });
  }

  private static String usageError(ParameterException e) {
    String help = e.getCommandLine().getCommandSpec().qualifiedName() + " --help";
    if (e instanceof UnmatchedArgumentException unmatched
        && !unmatched.getSuggestions().isEmpty()) {
      return e.getMessage() + ". Did you mean " + unmatched.getSuggestions().getFirst() + "?";
    }
    return e.getMessage() + ". See '" + help + "'.";
  }

  private static String describe(Throwable thrown) {
    if (System.getenv("MULLION_DEBUG") != null) {
      thrown.printStackTrace();
    }
    return switch (thrown) {
      case Failure e -> String.valueOf(e.getMessage());
      case UncheckedIOException e -> "Cannot read or write a file: " + e.getCause();
      case IOException e -> "Cannot read or write a file: " + e;
      case OutOfMemoryError _ -> "Out of memory. Give Java more, as in JDK_JAVA_OPTIONS=-Xmx8g.";
      default -> "Internal error: " + thrown + ". MULLION_DEBUG=1 shows the stack trace.";
    };
  }

  private static int fail(CommandLine command, String message) {
    String line = Shutdown.begun() ? Shutdown.MESSAGE : message.strip();
    command.getErr().println("mullion: " + Text.oneLine(line));
    command.getErr().flush();
    return Exit.FAILED;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Mullion.class.getPackage().getImplementationVersion();
      return new String[] {"mullion " + Objects.requireNonNullElse(version, "(unpackaged)")};
    }
  }
}
