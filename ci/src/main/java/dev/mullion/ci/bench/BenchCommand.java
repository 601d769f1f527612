package dev.mullion.ci.bench;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.ci.checkout.Jar;
import dev.mullion.ci.cli.Exit;
import dev.mullion.ci.cli.PassThrough;
import dev.mullion.ci.cli.Shard;
import dev.mullion.ci.process.Shutdown;
import dev.mullion.reports.Failure;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.runs.Draft;
import dev.mullion.reports.runs.RunRecord;
import dev.mullion.reports.runs.StoredRun;
import dev.mullion.reports.speed.Speed;
import dev.mullion.reports.speed.SpeedTable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** {@code mullion bench}. */
@Command(
    name = "bench",
    description = "Times the library beside Netty, Arrow and bare memory, and checks its targets.")
public final class BenchCommand implements Callable<Integer> {
  private static final int MAX_THREADS = 1024;

  @Spec private CommandSpec spec;

  @Parameters(
      arity = "0..1",
      paramLabel = "REGEX",
      description = "Only the benchmarks in whose full names this is found.")
  private @Nullable Pattern regex;

  @Option(
      names = "--preset",
      paramLabel = "NAME",
      description = "quick (the default, about 5 minutes) or full (about 20).")
  private Preset preset = Preset.QUICK;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      converter = Shard.Converter.class,
      description = "Only the Ith of N parts of the selection.")
  private @Nullable Shard shard;

  @Option(
      names = "--threads",
      paramLabel = "N",
      split = ",",
      converter = ThreadCount.class,
      description = "Run at each of these thread counts, as in 1,8,max.")
  private List<Integer> threads = new ArrayList<>();

  @Option(
      names = "--count",
      description = "Also count instructions with callgrind: of REGEX, or of the scan and the cut.")
  private boolean count;

  @Option(
      names = "--profile",
      description = "Also record flame graphs: of REGEX, or of the scan and the cut.")
  private boolean profile;

  @Mixin private PassThrough passThrough;

  @Override
  public Integer call() throws IOException {
    JmhArguments user = JmhArguments.parse(passThrough.arguments());
    if (user.options().getThreads().hasValue()) {
      throw new Failure("Use --threads in place of JMH's -t.");
    }
    if (count) {
      Callgrind.require();
    }
    if (profile) {
      Profiler.require();
    }
    Checkout checkout = Checkout.require();
    BenchmarkJar jar = BenchmarkJar.open(checkout.jar(Jar.BENCHMARKS));
    List<Pass> passes = passes(jar, user);
    if (count && passes.stream().noneMatch(Pass::canBeCounted)) {
      throw new Failure("--count needs a benchmark that runs on one thread. Select one.");
    }
    RunRecord record = checkout.record("bench", preset.toString(), shard);
    try (Draft draft = checkout.store().begin()) {
      BenchRun run = new BenchRun(jar, user, draft);
      run.time(passes);
      try {
        examine(run);
      } finally {
        // The timings are whole, and may have taken long. Only Ctrl-C gives them up.
        if (!Shutdown.begun()) {
          print(run, draft.commit(record), checkout);
        }
      }
    }
    return Exit.OK;
  }

  private List<Pass> passes(BenchmarkJar jar, JmhArguments user) {
    List<Benchmark> selected =
        (regex == null ? jar.benchmarks() : jar.select(regex))
            .stream().filter(benchmark -> !user.excludes(benchmark)).toList();
    List<Pass> all =
        new Plan(preset, regex != null, user)
            .passes(selected, threads.stream().distinct().toList());
    if (all.isEmpty()) {
      throw new Failure(
          "No benchmark matches '%s'. docs/benchmarks.md lists their names."
              .formatted(Objects.toString(regex, "")));
    }
    user.checkParams(selected);
    return shard == null ? all : shard.select(all);
  }

  private void examine(BenchRun run) throws IOException {
    List<JmhResult> examined = run.results().stream().filter(this::isExamined).toList();
    List<JmhResult> countable =
        examined.stream().filter(result -> Callgrind.canCount(result.key())).toList();
    if (count && !countable.isEmpty()) {
      run.count(countable);
    }
    if (profile && !examined.isEmpty()) {
      run.profile(examined);
    }
  }

  /** Whether to count or profile it. All of a preset would take hours. */
  private boolean isExamined(JmhResult result) {
    ResultKey key = result.key();
    return regex != null
        || key.shortName().startsWith("Cut.")
        || (key.shortName().startsWith("TableScan.")
            && "1024".equals(key.params().get("chunkRows")));
  }

  private void print(BenchRun run, StoredRun stored, Checkout checkout) throws IOException {
    Speed speed = run.speed();
    PrintWriter out = spec.commandLine().getOut();
    if (regex != null) {
      out.println(SpeedTable.results(run.results(), run.counts()));
    }
    out.print(SpeedTable.text(speed));
    out.println("CPU: " + stored.record().machine().cpu());
    out.println("Stored as " + stored.id() + ". './mullion report' shows every figure.");
    out.flush();
    Path tables = Files.createDirectories(checkout.root().resolve("target")).resolve("speed.md");
    Files.writeString(tables, SpeedTable.markdown(speed));
  }

  static final class ThreadCount implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (text.strip().equalsIgnoreCase("max")) {
        return Runtime.getRuntime().availableProcessors();
      }
      int threads = text.strip().matches("\\d{1,4}") ? Integer.parseInt(text.strip()) : 0;
      if (threads < 1 || threads > MAX_THREADS) {
        throw new TypeConversionException(
            "'%s' is neither max nor a number from 1 to %d".formatted(text, MAX_THREADS));
      }
      return threads;
    }
  }
}
