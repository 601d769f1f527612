package dev.mullion.ci.stress;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.ci.checkout.Jar;
import dev.mullion.ci.cli.PassThrough;
import dev.mullion.ci.cli.Shard;
import dev.mullion.reports.Failure;
import dev.mullion.reports.races.JcstressReader;
import dev.mullion.reports.races.PlantedResults;
import dev.mullion.reports.races.Race;
import dev.mullion.reports.races.RaceResults;
import dev.mullion.reports.runs.Draft;
import dev.mullion.reports.runs.RunRecord;
import dev.mullion.reports.runs.StoredRun;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code mullion stress}. */
@Command(
    name = "stress",
    description = "Races threads against the library, to test its ownership rules on this CPU.")
public final class StressCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "REGEX",
      description = "Only the races, or planted bugs, in whose names this is found.")
  private Pattern regex = Pattern.compile("");

  @Option(
      names = "--preset",
      paramLabel = "NAME",
      description =
          "quick, default or tough. With --planted: the last try at a bug, quick unless set.")
  private @Nullable Preset preset;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      converter = Shard.Converter.class,
      description = "Only the Ith of N parts of the selection.")
  private @Nullable Shard shard;

  @Option(names = "--cpus", paramLabel = "N", description = "CPUs to use. The default is all.")
  private int cpus = Runtime.getRuntime().availableProcessors();

  @Option(names = "--strict", description = "Exit 2 if any race was skipped or not exercised.")
  private boolean strict;

  @Option(
      names = "--planted",
      description = "Plant bugs in copies of the library, and check that the races catch them.")
  private boolean planted;

  @Mixin private PassThrough passThrough;

  @Override
  public Integer call() {
    int available = Runtime.getRuntime().availableProcessors();
    if (cpus > available) {
      throw new Failure(
          "--cpus is %d, but there are %d. Ask for fewer.".formatted(cpus, available));
    }
    if (strict && planted) {
      throw new Failure("--strict judges races, not planted bugs. Leave it or --planted out.");
    }
    Preset effort = Objects.requireNonNullElse(preset, planted ? Preset.QUICK : Preset.DEFAULT);
    var settings = new Settings(effort, cpus, passThrough.arguments());
    return planted ? plant(Checkout.require(), settings) : race(Checkout.require(), settings);
  }

  private int race(Checkout checkout, Settings settings) {
    var jcstress = new Jcstress(checkout.jar(Jar.JCSTRESS));
    List<Race> suite = jcstress.suite();
    // People also paste a race's full class name from jcstress's own output.
    boolean qualified = regex.pattern().replace("\\", "").contains(JcstressReader.PACKAGE);
    String prefix = qualified ? JcstressReader.PACKAGE : "";
    List<Race> races = select(suite, race -> prefix + race.name(), "race");
    RunRecord record = checkout.record("stress", settings.preset().toString(), shard);
    try (Draft draft = checkout.store().begin()) {
      RaceResults results = RaceRun.run(jcstress, races, settings, draft);
      print(RaceSummary.text(results), draft.commit(record));
      return RaceSummary.exitCode(results, strict);
    }
  }

  private int plant(Checkout checkout, Settings settings) {
    List<PlantedBug> bugs = select(PlantedBug.all(checkout), PlantedBug::name, "planted bug");
    var jcstress = new Jcstress(checkout.jar(Jar.JCSTRESS));
    RunRecord record = checkout.record("planted", settings.preset().toString(), shard);
    try (Draft draft = checkout.store().begin()) {
      PlantedResults results = PlantedRun.run(checkout, jcstress, bugs, settings, draft);
      print(PlantedRun.text(results), draft.commit(record));
      return PlantedRun.exitCode(results);
    }
  }

  private <T> List<T> select(List<T> all, Function<T, String> name, String kind) {
    List<T> matching = all.stream().filter(each -> regex.matcher(name.apply(each)).find()).toList();
    if (matching.isEmpty()) {
      throw new Failure(
          "No %s matches '%s'. docs/races.md lists their names.".formatted(kind, regex));
    }
    return shard == null ? matching : shard.select(matching);
  }

  private void print(String summary, StoredRun run) {
    PrintWriter out = spec.commandLine().getOut();
    out.print(summary);
    out.println("CPU: " + run.record().machine().cpu());
    out.println("Stored as " + run.id() + ". './mullion report' shows every outcome.");
    out.flush();
  }
}
