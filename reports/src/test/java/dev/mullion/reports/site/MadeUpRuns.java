package dev.mullion.reports.site;

import dev.mullion.reports.Json;
import dev.mullion.reports.races.Outcome;
import dev.mullion.reports.races.Outcome.Expectation;
import dev.mullion.reports.races.Race;
import dev.mullion.reports.races.RaceResults;
import dev.mullion.reports.runs.Draft;
import dev.mullion.reports.runs.Machine;
import dev.mullion.reports.runs.RunFile;
import dev.mullion.reports.runs.RunRecord;
import dev.mullion.reports.runs.RunStore;
import dev.mullion.reports.runs.Source;
import dev.mullion.reports.runs.StoredRun;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Stored runs with made-up results. */
public final class MadeUpRuns {
  public static final Machine X86 = new Machine("Made-up x86", 2, "Linux", "amd64", "JDK 25");
  public static final Machine ARM = new Machine("Made-up Arm", 4, "Linux", "aarch64", "JDK 25");

  private static final Instant START = Instant.parse("2027-01-01T00:00:00Z");

  private MadeUpRuns() {}

  /** Commit 1 is {@code c000001}, and is older than commit 2. */
  public static Source commit(int number) {
    return new Source(
        "c%06d".formatted(number) + "0".repeat(33),
        false,
        "Change " + number,
        START.plusSeconds(number));
  }

  public static RunRecord record(int hour, Source source, Machine machine, String shard) {
    return new RunRecord("run", START.plusSeconds(3600L * hour), source, "quick", shard, machine);
  }

  /** The run of the commit with this number, on {@link #X86}. */
  public static RunRecord record(int number) {
    return record(number, commit(number), X86, null);
  }

  public static StoredRun store(RunStore store, RunRecord record, Map<RunFile, ?> files) {
    try (Draft draft = store.begin()) {
      files.forEach((file, content) -> Json.write(draft.file(file), content));
      return draft.commit(record);
    }
  }

  /** One of Mullion's own benchmarks, such as {@code Cut.netty}, with a time for each fork. */
  public static Map<String, Object> own(String name, double... nanos) {
    return result("dev.mullion.microbench.headline." + name, Map.of(), nanos);
  }

  /** An entry of a JMH file. It may be changed. */
  public static Map<String, Object> result(
      String benchmark, Map<String, String> params, double... nanos) {
    return new HashMap<>(
        Map.of(
            "benchmark",
            benchmark,
            "mode",
            "avgt",
            "threads",
            1,
            "params",
            params,
            "primaryMetric",
            metric("ns/op", nanos)));
  }

  public static Map<String, Object> metric(String unit, double... forks) {
    return Map.of(
        "score", Arrays.stream(forks).average().orElseThrow(),
        "scoreUnit", unit,
        "rawData", Arrays.stream(forks).mapToObj(List::of).toList());
  }

  /** A race with two legal orders, seen so many times, and one forbidden outcome. */
  public static Race race(String name, long first, long second, long forbidden) {
    return new Race(
        name,
        "About " + name,
        first == 0 ? 3 : 2,
        List.of(
            new Outcome("1, 0", Expectation.EXPECTED, first, "The first won."),
            new Outcome("0, 1", Expectation.EXPECTED, second, "The second won."),
            new Outcome("1, 1", Expectation.FORBIDDEN, forbidden, "Both won.")),
        null,
        "./mullion stress " + name);
  }

  public static RaceResults races(Race... races) {
    return new RaceResults(2, List.of(races), List.of());
  }
}
