package dev.mullion.ci.compare;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.ci.cli.Exit;
import dev.mullion.ci.cli.PassThrough;
import dev.mullion.reports.Failure;
import dev.mullion.reports.compare.Comparison;
import dev.mullion.reports.compare.Gate;
import dev.mullion.reports.compare.Rules;
import dev.mullion.reports.compare.Verdict;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code mullion compare}. */
@Command(
    name = "compare",
    description = "Says whether benchmarks became slower, between revisions, jars or result files.")
public final class CompareCommand implements Callable<Integer> {
  private static final int MOST_PAIRS = 1000;
  private static final String PAGE = "target/compare.html";

  @Spec private CommandSpec spec;

  @Parameters(
      index = "0",
      paramLabel = "BASE",
      description =
          "A git revision, '.' for the work tree, a stored run, a JMH jar or a JMH result file."
              + " A...B alone compares B with the merge base.")
  private String base = "";

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "HEAD",
      description = "The same, for the side that is judged.")
  private @Nullable String head;

  @Option(
      names = "--filter",
      paramLabel = "REGEX",
      description =
          "Only the benchmarks in whose full names this is found. For revisions, the default is"
              + " Mullion's own headline benchmarks.")
  private @Nullable Pattern filter;

  @Option(
      names = "--preset",
      paramLabel = "NAME",
      description =
          "quick (the default) shortens iterations to fit in 15 minutes; full keeps the benchmarks'"
              + " own.")
  private Preset preset = Preset.QUICK;

  @Option(
      names = "--pairs",
      paramLabel = "N",
      description = "Forks on each side of each result (default: ${DEFAULT-VALUE}).")
  private int pairs = Preset.PAIRS;

  @Option(
      names = "--margin",
      paramLabel = "PERCENT",
      description = "The change that does not count (default: 2).")
  private @Nullable String margin;

  @Option(names = "--count", description = "Also compare instructions, counted by callgrind.")
  private boolean count;

  @Option(names = "--profile", description = "Add differential flame graphs to the page.")
  private boolean profile;

  @Option(
      names = "--gate",
      description = "Exit 1 if anything is slower, and 2 if anything could not be judged.")
  private boolean gated;

  @Mixin private Outputs outputs;

  @Mixin private PassThrough passThrough;

  @Override
  public Integer call() {
    double fraction = marginFraction();
    if (pairs < 1 || pairs > MOST_PAIRS) {
      throw new Failure("--pairs is " + pairs + ". Give a number from 1 to " + MOST_PAIRS + ".");
    }
    Origins.Pair origins = new Origins(Checkout.find(), Checkout.findStore()).resolve(base, head);
    boolean runs = !origins.only(Origin.Live.class).isEmpty();
    if (!runs && !passThrough.arguments().isEmpty()) {
      throw new Failure(
          "Neither side is run, so JMH would not get the arguments after '--'. Leave them out.");
    }
    boolean own = origins.base().isBuilt() || origins.head().isBuilt();
    var selection = new Selection(filter, own, passThrough.arguments());
    // Minutes of measuring should leave more than a table.
    if (own || profile) {
      outputs.htmlByDefault(own ? Checkout.require().root().resolve(PAGE) : Path.of(PAGE));
    }
    outputs.check(origins.files());

    Measuring.Measured measured =
        new Measuring(selection, preset, pairs, count, profile).measure(origins);
    var comparison =
        Comparison.of(measured.base(), measured.head(), new Rules(fraction, measured.paired()));
    if (!comparison.overlaps()) {
      throw origins.nothingInCommon();
    }
    Gate gate = Gate.of(comparison);
    outputs.write(
        comparison, gated ? gate : null, measured.flameGraphs(), spec.commandLine().getOut());
    boolean allCrashed =
        runs && comparison.count(Verdict.INCOMPARABLE) == comparison.changes().size();
    if (gate.outcome() == Gate.Outcome.UNDECIDED && (gated || allCrashed)) {
      throw new Failure(gate.reason().text());
    }
    return gated && gate.outcome() == Gate.Outcome.FAILED ? Exit.FINDING : Exit.OK;
  }

  private double marginFraction() {
    if (margin == null) {
      return Rules.DEFAULT_MARGIN;
    }
    if (!margin.strip().matches("(\\d{1,3}([.,]\\d+)?|\\.\\d+) ?%?")) {
      throw new Failure("--margin is '" + margin + "'. Give a percentage, such as 2 or 0.5.");
    }
    return Double.parseDouble(margin.replace("%", "").replace(',', '.')) / 100;
  }
}
