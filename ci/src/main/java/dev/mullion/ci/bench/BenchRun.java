package dev.mullion.ci.bench;

import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.mullion.ci.checkout.Checkout;
import dev.mullion.ci.checkout.Jar;
import dev.mullion.ci.cli.Progress;
import dev.mullion.ci.process.TempFolder;
import dev.mullion.reports.Json;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.runs.Draft;
import dev.mullion.reports.runs.RunFile;
import dev.mullion.reports.speed.Count;
import dev.mullion.reports.speed.Share;
import dev.mullion.reports.speed.Speed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/** Measures Mullion's own benchmarks into a run that is being stored. */
public final class BenchRun {
  private static final Pattern SCAN_AND_CUTS =
      Pattern.compile("\\.headline\\.(Cut|ContendedCut|Slice|TableScan)\\.");
  private static final int HEADLINE_FORKS = 3;

  private final BenchmarkJar jar;
  private final JmhArguments user;
  private final Draft draft;
  private final List<JmhResult> results = new ArrayList<>();
  private final List<Count> counts = new ArrayList<>();
  private final List<Share> shares = new ArrayList<>();

  BenchRun(BenchmarkJar jar, JmhArguments user, Draft draft) {
    this.user = user;
    this.jar = jar;
    this.draft = draft;
  }

  /** Times the scan and the cuts beside their peers, in a little over two minutes. */
  public static Speed headline(Checkout checkout, Draft draft) {
    BenchmarkJar jar = BenchmarkJar.open(checkout.jar(Jar.BENCHMARKS));
    List<Pass> passes =
        new Plan(Preset.FULL, true, JmhArguments.NONE)
            .passes(jar.select(SCAN_AND_CUTS), List.of()).stream()
                .filter(pass -> pass.params().isEmpty())
                .map(
                    p ->
                        new Pass(
                            p.benchmarks(),
                            p.params(),
                            p.threads(),
                            p.effort().scaled(HEADLINE_FORKS, 100)))
                .toList();
    BenchRun run = new BenchRun(jar, JmhArguments.NONE, draft);
    run.time(passes);
    return run.speed();
  }

  /** Writes {@code jmh.json}: what JMH wrote in each pass, in one array. */
  void time(List<Pass> passes) {
    long forks = passes.stream().mapToLong(pass -> pass.forks(user)).sum();
    Duration estimate =
        passes.stream().map(pass -> pass.time(user)).reduce(Duration.ZERO, Duration::plus);
    ArrayNode all = Json.mapper().createArrayNode();
    AtomicLong started = new AtomicLong();
    try (TempFolder folder = TempFolder.create("bench");
        Progress progress = Progress.start("Benchmarks", forks, estimate)) {
      for (Pass pass : passes) {
        Path file = folder.resolve("pass.json");
        results.addAll(
            pass.launch(jar, user)
                .run(file, name -> progress.stepTo(started.getAndIncrement(), name)));
        all.addAll(Json.read(file, ArrayNode.class));
      }
    }
    Json.write(draft.file(RunFile.JMH), all);
  }

  void count(List<JmhResult> chosen) {
    int rounds = Math.ceilDiv(chosen.size(), Runtime.getRuntime().availableProcessors());
    Duration estimate = Callgrind.TIME_EACH.multipliedBy(rounds);
    try (Progress progress = Progress.start("Counting instructions", chosen.size(), estimate)) {
      for (var counted :
          Callgrind.count(jar, chosen, user.forkFlags(), key -> progress.step(key.shortName()))) {
        counts.add(counted.count());
        shares.add(counted.share());
      }
    }
    Json.write(draft.file(RunFile.COUNTS), counts);
    Json.write(draft.file(RunFile.SHARES), shares);
  }

  void profile(List<JmhResult> chosen) throws IOException {
    Duration estimate = Profiler.TIME_EACH.multipliedBy(chosen.size());
    try (Progress progress = Progress.start("Profiling", chosen.size(), estimate)) {
      for (JmhResult result : chosen) {
        Profile profile = Profiler.record(jar, result.key(), user.forkFlags());
        Path page = draft.file(RunFile.PROFILES).resolve(Speed.profileFile(result.key()));
        Files.writeString(page, profile.flameGraph());
        profile.share().ifPresent(shares::add);
        progress.step(result.key().shortName());
      }
    }
    Json.write(draft.file(RunFile.SHARES), shares);
  }

  List<JmhResult> results() {
    return List.copyOf(results);
  }

  List<Count> counts() {
    return List.copyOf(counts);
  }

  Speed speed() {
    return Speed.of(results, counts, shares);
  }
}
