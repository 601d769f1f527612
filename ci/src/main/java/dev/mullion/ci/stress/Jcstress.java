package dev.mullion.ci.stress;

import static java.util.stream.Collectors.joining;

import dev.mullion.ci.process.Child;
import dev.mullion.ci.process.TempFolder;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Json;
import dev.mullion.reports.races.JcstressReader;
import dev.mullion.reports.races.Race;
import dev.mullion.reports.races.RaceResults;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.regex.Pattern;

/** Runs {@code jcstress.jar}, and holds what it reports against what it was asked to run. */
final class Jcstress {
  private static final Duration PATROL = Duration.ofSeconds(5);

  private final Path jar;
  private final String classPath;

  /**
   * One run of jcstress.
   *
   * @param untilFailure how long forks ran until one showed a forbidden outcome, or else in all
   */
  record Session(RaceResults results, Duration untilFailure) {}

  Jcstress(Path jar) {
    this(jar.toAbsolutePath(), jar.toAbsolutePath().toString());
  }

  private Jcstress(Path jar, String classPath) {
    this.jar = jar;
    this.classPath = classPath;
  }

  Path jar() {
    return jar;
  }

  /** The same races, against another build of the library. */
  Jcstress against(Path libraryClasses) {
    return new Jcstress(jar, libraryClasses + File.pathSeparator + jar);
  }

  /** Every race of the suite, by name, with counts of zero. */
  List<Race> suite() {
    try (TempFolder folder = TempFolder.create("races")) {
      return read(folder, List.of());
    }
  }

  /**
   * Runs races. Those with more actors than CPUs come back as skipped.
   *
   * @param folder an empty folder, in which jcstress leaves its files
   * @param progress is told the part of the forks that has ended
   */
  Session run(List<Race> races, Settings settings, TempFolder folder, DoubleConsumer progress) {
    if (races.stream().allMatch(race -> race.actors() > settings.cpus())) {
      throw new Failure(
          "Every selected race has more actors than the %d CPUs. Select others, or use more CPUs."
              .formatted(settings.cpus()));
    }
    var transcript = new Transcript();
    // Forks inherit this, which keeps their litter in the folder and marks them as ours.
    String ownFolder = "-Djava.io.tmpdir=" + folder.path();
    Child.Result ended;
    try (var _ = new Watchdog(List.of(ownFolder, "ForkedMain"), transcript::forkLimit, PATROL)) {
      ended =
          Child.java(ownFolder, "-Djcstress.console.printIntervalMs=0")
              .args("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow")
              .args("-cp", classPath, "org.openjdk.jcstress.Main", "-t", selector(races))
              .args(settings.options())
              .in(folder.path())
              .run(
                  line -> {
                    transcript.read(line, System.nanoTime());
                    progress.accept(transcript.fraction());
                  });
    }
    // Its exit code is no guide: 0 when it ran nothing, 1 for a finding and for its own failure.
    if (!transcript.complete()) {
      throw new Failure(
          "jcstress did not finish (%s). Check the arguments after --, if any."
              .formatted(ended.reason("FATAL|ERROR|Exception|Unknown test mode")));
    }
    List<Race> suite = read(folder, List.of(resultFile(folder).toString()));
    return new Session(results(suite, races, settings), transcript.untilFailure());
  }

  /** jcstress's own results, in the folder of a finished run. */
  static Path resultFile(TempFolder folder) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder.path(), "*.bin.gz")) {
      return files.iterator().next();
    } catch (IOException e) {
      throw Failure.of("cannot read " + folder.path(), e);
    }
  }

  static RaceResults results(List<Race> suite, List<Race> selected, Settings settings) {
    List<String> names = selected.stream().map(Race::name).toList();
    return new RaceResults(
        settings.cpus(),
        suite.stream()
            .filter(race -> names.contains(race.name()))
            .map(race -> accounted(race, settings.cpus()).repeatedBy(settings.repeat(race)))
            .toList(),
        suite.stream().map(Race::name).filter(name -> !names.contains(name)).toList());
  }

  /** Only a lack of CPUs excuses a race that has no results. */
  private static Race accounted(Race race, int cpus) {
    if (race.verdict() != Race.Verdict.SKIPPED || race.actors() > cpus) {
      return race;
    }
    String error = "jcstress reported no trial of it";
    return new Race(
        race.name(), race.description(), race.actors(), race.outcomes(), error, race.repeat());
  }

  private static String selector(List<Race> races) {
    return races.stream()
        .map(race -> Pattern.quote(race.name()))
        .collect(joining("|", "^" + Pattern.quote(JcstressReader.PACKAGE) + "(", ")$"));
  }

  private List<Race> read(TempFolder folder, List<String> resultFile) {
    Path json = folder.resolve("races.json");
    String both = System.getProperty("java.class.path") + File.pathSeparator + jar;
    Child.Result ended =
        Child.java("-XX:TieredStopAtLevel=1", "-cp", both, JcstressReader.class.getName())
            .args(json.toString())
            .args(resultFile)
            .run();
    if (!ended.succeeded()) {
      throw new Failure(
          "Cannot read the races of %s: %s. Delete the jar, so that it is built again."
              .formatted(jar, ended.reason("Exception|Error")));
    }
    return List.of(Json.read(json, Race[].class));
  }
}
