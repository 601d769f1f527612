package dev.mullion.ci.stress;

import static java.util.stream.Collectors.joining;

import dev.mullion.reports.Failure;
import dev.mullion.reports.races.Race;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How to run races.
 *
 * @param cpus how many CPUs the races may use
 * @param extra options for jcstress, which win over the preset's
 */
record Settings(Preset preset, int cpus, List<String> extra) {
  /**
   * jcstress lines its actors up once a stride, and they drift apart within a few trials, so short
   * strides collide far more often. Few of them, because each trial's storage is built beforehand.
   */
  private static final List<String> STRIDES = List.of("-strideSize=4", "-strideCount=64");

  /** The options that would make jcstress run something else than what is reported, or nothing. */
  private static final Map<String, String> REFUSED =
      Map.of(
          "t", "Select races with REGEX",
          "c", "Use --cpus",
          "l", "Run 'java -jar stress/target/jcstress.jar -l'",
          "h", "Run 'java -jar stress/target/jcstress.jar -h'",
          "p", "Run './mullion report'",
          "r", "Run './mullion report --out DIR'");

  Settings {
    if (cpus < 2) {
      throw new Failure("Races need at least 2 CPUs and have " + cpus + ". Give them more.");
    }
    for (String argument : extra) {
      String remedy = REFUSED.get(optionName(argument));
      if (remedy != null) {
        throw new Failure("Cannot hand " + argument + " to jcstress. " + remedy + " instead.");
      }
    }
  }

  /** These settings with more options, each of which gives way to one that is already there. */
  Settings orElse(String... options) {
    return new Settings(preset, cpus, underneath(extra, List.of(options)));
  }

  Settings with(Preset other) {
    return new Settings(other, cpus, extra);
  }

  /** jcstress's options, but for the selection. It refuses one that is given twice. */
  List<String> options() {
    List<String> defaults = new ArrayList<>(List.of("-c=" + cpus, "-pth=false"));
    defaults.addAll(STRIDES);
    // jcstress's own presets yield to every single option, so ours must yield to them.
    if (!names(extra, "m")) {
      defaults.addAll(preset.options());
    }
    return underneath(extra, defaults);
  }

  /**
   * The command that runs one race again. One that failed gets more forks, as luck plays a part.
   */
  String repeat(Race race) {
    List<String> options = race.violations().isEmpty() ? extra : orElse("-f=5").extra;
    String name = "^" + race.name().replace(".", "\\.") + "$";
    return Stream.of(
            List.of("./mullion", "stress", name, "--preset", preset.toString()),
            options.isEmpty() ? List.<String>of() : List.of("--"),
            options)
        .flatMap(List::stream)
        .map(Settings::quoted)
        .collect(joining(" "));
  }

  private static List<String> underneath(List<String> given, List<String> defaults) {
    return Stream.concat(
            given.stream(), defaults.stream().filter(option -> !names(given, optionName(option))))
        .toList();
  }

  private static boolean names(List<String> arguments, String option) {
    return arguments.stream().map(Settings::optionName).anyMatch(option::equals);
  }

  /** The {@code time} of {@code -time}, {@code --time} or {@code -time=9}; empty for a value. */
  private static String optionName(String argument) {
    return argument.startsWith("-") ? argument.replaceFirst("(?s)^--?([^=]*).*", "$1") : "";
  }

  private static String quoted(String word) {
    return word.matches("[\\w./:=+,-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
