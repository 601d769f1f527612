package dev.mullion.ci.run;

import dev.mullion.ci.bench.BenchRun;
import dev.mullion.ci.checkout.Checkout;
import dev.mullion.ci.checkout.Jar;
import dev.mullion.ci.cli.Exit;
import dev.mullion.ci.process.Shutdown;
import dev.mullion.ci.stress.RaceRun;
import dev.mullion.ci.stress.RaceSummary;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Json;
import dev.mullion.reports.Text;
import dev.mullion.reports.checks.Checks;
import dev.mullion.reports.races.RaceResults;
import dev.mullion.reports.runs.Draft;
import dev.mullion.reports.runs.RunFile;
import dev.mullion.reports.runs.RunRecord;
import dev.mullion.reports.runs.StoredRun;
import dev.mullion.reports.site.Site;
import dev.mullion.reports.speed.Speed;
import dev.mullion.reports.speed.SpeedTable;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A part that fails does not cost the others: what they found is stored and rendered first. */
@Command(
    name = "run",
    description = "Runs the main races and benchmarks, stores them, and writes the report.")
public final class RunCommand implements Callable<Integer> {
  private static final String UNTESTED =
      "Tests: none has run on this code. 'mvn verify' runs them.";

  @Spec private CommandSpec spec;

  private final List<String> failures = new ArrayList<>();

  @Override
  public Integer call() {
    Checkout checkout = Checkout.require();
    // Both first, so that code that does not compile is reported at once, and only once.
    checkout.jar(Jar.JCSTRESS);
    checkout.jar(Jar.BENCHMARKS);
    return run(
        checkout,
        draft -> RaceRun.headline(checkout, draft),
        draft -> BenchRun.headline(checkout, draft));
  }

  int run(Checkout checkout, Function<Draft, RaceResults> race, Function<Draft, Speed> time) {
    RunRecord record = checkout.record("run", "quick", null);
    Optional<Checks> checks = attempt(() -> Checks.collect(checkout.root())).flatMap(c -> c);
    try (Draft draft = checkout.store().begin()) {
      checks.ifPresent(found -> Json.write(draft.file(RunFile.CHECKS), found));
      Optional<RaceResults> races = attempt(() -> race.apply(draft));
      Optional<Speed> speed = attempt(() -> time.apply(draft));
      if (checks.isEmpty() && races.isEmpty() && speed.isEmpty()) {
        throw failure();
      }
      StoredRun stored = draft.commit(record);

      PrintWriter out = spec.commandLine().getOut();
      speed.map(SpeedTable::text).ifPresent(out::print);
      races.map(RaceSummary::text).ifPresent(out::print);
      out.println(checks.map(RunCommand::summary).orElse(UNTESTED));
      out.println("CPU: " + record.machine().cpu());
      out.println("Stored as " + stored.id());
      Site.Rendered site = Site.render(checkout.store(), checkout.root().resolve("target/report"));
      out.println("Report: " + site.index().toAbsolutePath().toUri());
      site.skipped().forEach(skipped -> warn(skipped.message()));
      return exitCode(races);
    }
  }

  private static String summary(Checks checks) {
    String untested = String.join(", ", checks.untestedModules());
    return "Tests, from the last Maven build: %d passed, %d failed%s"
        .formatted(
            checks.passed(), checks.failed(), untested.isEmpty() ? "" : "; not run: " + untested);
  }

  /**
   * A forbidden outcome outranks a part that failed. A missed target, being a timing, is neither.
   */
  private int exitCode(Optional<RaceResults> races) {
    Optional<Integer> code =
        races.flatMap(found -> attempt(() -> RaceSummary.exitCode(found, false)));
    if (code.orElse(Exit.OK) == Exit.FINDING) {
      failures.forEach(this::warn);
      return Exit.FINDING;
    }
    if (!failures.isEmpty()) {
      throw failure();
    }
    return Exit.OK;
  }

  private <T> Optional<T> attempt(Supplier<T> part) {
    try {
      return Optional.of(part.get());
    } catch (Failure e) {
      if (Shutdown.begun()) {
        throw e;
      }
      failures.add(String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  private Failure failure() {
    return new Failure(String.join(" Also: ", failures));
  }

  private void warn(String line) {
    spec.commandLine().getErr().println(Text.oneLine(line));
  }
}
