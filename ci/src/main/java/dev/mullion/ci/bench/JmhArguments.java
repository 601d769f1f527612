package dev.mullion.ci.bench;

import static java.util.stream.Collectors.toMap;

import dev.mullion.reports.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;

/** The arguments that the user gave for JMH. They win over a preset's. */
public final class JmhArguments {
  public static final JmhArguments NONE = parse(List.of());

  private final List<String> arguments;
  private final CommandLineOptions options;

  private JmhArguments(List<String> arguments, CommandLineOptions options) {
    this.arguments = arguments;
    this.options = options;
  }

  public static JmhArguments parse(List<String> arguments) {
    CommandLineOptions options;
    try {
      options = new CommandLineOptions(arguments.toArray(String[]::new));
    } catch (CommandLineOptionException e) {
      throw new Failure(
          "JMH does not take these arguments: %s. The jar's -h lists them."
              .formatted(e.getMessage()));
    }
    refuse(!options.getIncludes().isEmpty(), "Give the REGEX before '--', not after it.");

    refuse(
        options.shouldFailOnError().hasValue(),
        "Leave -foe out: a benchmark that throws fails the run.");
    refuse(
        options.getResult().hasValue()
            || options.getResultFormat().hasValue()
            || options.getOutput().hasValue(),
        "Leave -rf, -rff and -o out: this command collects JMH's results itself.");
    refuse(
        options.shouldHelp()
            || options.shouldList()
            || options.shouldListWithParams()
            || options.shouldListProfilers()
            || options.shouldListResultFormats(),
        "For JMH's help and lists, run the benchmark jar itself, with 'java -jar'.");
    return new JmhArguments(arguments, options);
  }

  public CommandLineOptions options() {
    return options;
  }

  /** Just the arguments that give the forks JVM flags, which a count or a profile needs too. */
  public List<String> forkFlags() {
    List<String> flags = new ArrayList<>();
    Map.of(
            "-jvmArgsPrepend", options.getJvmArgsPrepend(),
            "-jvmArgs", options.getJvmArgs(),
            "-jvmArgsAppend", options.getJvmArgsAppend())
        .forEach(
            (option, given) -> given.orElse(List.of()).forEach(f -> flags.add(option + "=" + f)));
    return flags;
  }

  private static void refuse(boolean wrong, String remedy) {
    if (wrong) {
      throw new Failure(remedy);
    }
  }

  /** Fails on a -p that JMH would ignore, and then run every value of what was meant. */
  public void checkParams(List<Benchmark> selected) {
    for (int i = 0; i + 1 < arguments.size(); i++) {
      String name = arguments.get(i + 1).replaceFirst("=.*", "");
      refuse(
          arguments.get(i).equals("-p")
              && selected.stream().noneMatch(b -> b.params().containsKey(name)),
          "No selected benchmark has a parameter '%s'. The jar's -lp lists them.".formatted(name));
    }
  }

  public boolean excludes(Benchmark benchmark) {
    try {
      return options.getExcludes().stream()
          .anyMatch(regex -> Pattern.compile(regex).matcher(benchmark.name()).find());
    } catch (PatternSyntaxException e) {
      throw new Failure(
          "-e '%s' is not a regex: %s.".formatted(e.getPattern(), e.getDescription()));
    }
  }

  /** The values that the user gave for any parameter of these benchmarks. */
  public Map<String, List<String>> params(List<Benchmark> benchmarks) {
    return benchmarks.stream()
        .flatMap(benchmark -> benchmark.params().keySet().stream())
        .distinct()
        .filter(name -> options.getParameter(name).hasValue())
        .collect(toMap(name -> name, name -> List.copyOf(options.getParameter(name).get())));
  }

  /** The preset's effort, changed where the user asked. */
  public Effort over(Effort preset) {
    return new Effort(
        options.getForkCount().orElse(preset.forks()),
        options.getWarmupIterations().orElse(preset.warmups()),
        options.getWarmupTime().hasValue()
            ? Effort.duration(options.getWarmupTime().get())
            : preset.warmup(),
        options.getMeasurementIterations().orElse(preset.iterations()),
        options.getMeasurementTime().hasValue()
            ? Effort.duration(options.getMeasurementTime().get())
            : preset.iteration());
  }

  /** The user's arguments, and ours where they do not clash: JMH refuses an option given twice. */
  public List<String> completed(Effort preset, List<String> profilers) {
    List<String> all = new ArrayList<>(arguments);
    if (!options.getForkCount().hasValue()) {
      all.addAll(List.of("-f", "" + preset.forks()));
    }
    if (!options.getWarmupTime().hasValue()) {
      all.addAll(List.of("-w", preset.warmup().toMillis() + "ms"));
    }
    if (!options.getMeasurementTime().hasValue()) {
      all.addAll(List.of("-r", preset.iteration().toMillis() + "ms"));
    }
    profilers.stream()
        .filter(name -> options.getProfilers().stream().noneMatch(p -> p.getKlass().equals(name)))
        .forEach(name -> all.addAll(List.of("-prof", name)));
    return all;
  }
}
