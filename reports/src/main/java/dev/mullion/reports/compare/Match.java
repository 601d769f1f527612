package dev.mullion.reports.compare;

import dev.mullion.reports.jmh.Forks;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.jmh.Setup;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One result, with what each side knows of it. */
record Match(ResultKey key, Entry base, Entry head) {
  /** What one side knows. */
  record Entry(
      @Nullable JmhResult result,
      Forks nanos,
      @Nullable Double instructions,
      @Nullable String crash) {
    static final Entry ABSENT = new Entry(null, Forks.NONE, null, null);

    Forks forks(Measure measure) {
      return switch (measure) {
        case TIME -> crash == null && nanos.arePositive() ? nanos : Forks.NONE;
        case ALLOCATION -> crash == null && result != null ? result.bytesPerOp() : Forks.NONE;
        case INSTRUCTIONS ->
            instructions != null && instructions > 0
                ? new Forks(List.of(instructions))
                : Forks.NONE;
      };
    }

    private double harnessBytes() {
      return result == null ? 0 : result.harnessBytesPerOp();
    }

    private boolean isCsv() {
      return result != null && result.setup().equals(Setup.UNKNOWN);
    }

    private Optional<String> problem(String side) {
      if (crash != null) {
        return Optional.of(side + " crashed: " + crash);
      }
      if (result == null || nanos.arePositive()) {
        return Optional.empty();
      }
      return Optional.of(
          nanos.isEmpty()
              ? side + " is in " + result.primary().unit() + ", which is neither a time nor a rate"
              : side + " has a fork whose score is not a number above zero");
    }
  }

  /** Every result of either side, the base's first. */
  static List<Match> all(Side base, Side head) {
    Map<ResultKey, Entry> before = entries(base);
    Map<ResultKey, Entry> after = entries(head);
    Map<ResultKey, ResultKey> respelt =
        Spelling.pairs(without(before, after), without(after, before));
    List<Match> matches = new ArrayList<>();
    before.forEach(
        (key, entry) -> {
          ResultKey other = respelt.get(key);
          Entry found =
              after.remove(
                  other != null && (entry.isCsv() || after.getOrDefault(other, entry).isCsv())
                      ? other
                      : key);
          matches.add(new Match(key, entry, found == null ? Entry.ABSENT : found));
        });
    after.forEach((key, entry) -> matches.add(new Match(key, Entry.ABSENT, entry)));
    return matches;
  }

  private static List<ResultKey> without(Map<ResultKey, Entry> side, Map<ResultKey, Entry> other) {
    return side.keySet().stream().filter(key -> !other.containsKey(key)).toList();
  }

  private static Map<ResultKey, Entry> entries(Side side) {
    Map<ResultKey, Entry> entries = new LinkedHashMap<>();
    for (JmhResult result : side.results()) {
      ResultKey key = result.key();
      entries.put(
          key,
          new Entry(
              result, result.nanosPerOp(), side.instructions().get(key), side.crashes().get(key)));
    }
    side.crashes()
        .forEach(
            (key, crash) -> entries.putIfAbsent(key, new Entry(null, Forks.NONE, null, crash)));
    return entries;
  }

  boolean isShared() {
    return !base.equals(Entry.ABSENT) && !head.equals(Entry.ABSENT);
  }

  Optional<Judge.Samples> samples(Measure measure) {
    double harnessBytes =
        measure == Measure.ALLOCATION ? Math.max(base.harnessBytes(), head.harnessBytes()) : 0;
    return Optional.of(new Judge.Samples(base.forks(measure), head.forks(measure), harnessBytes))
        .filter(samples -> samples.forks() > 0);
  }

  /** Why a time cannot be compared; empty if it can, or if the result is only added or removed. */
  String problem() {
    if (!isShared() && base.crash == null && head.crash == null) {
      return "";
    }
    return String.join(
        "; ",
        Stream.of(base.problem("base"), head.problem("head")).flatMap(Optional::stream).toList());
  }

  /** Stands for the time where there are not two sides to judge. */
  Difference unjudged() {
    Verdict oneSided = base.equals(Entry.ABSENT) ? Verdict.ADDED : Verdict.REMOVED;
    return Difference.untested(
        Measure.TIME,
        base.forks(Measure.TIME),
        head.forks(Measure.TIME),
        problem().isEmpty() ? oneSided : Verdict.INCOMPARABLE);
  }
}
