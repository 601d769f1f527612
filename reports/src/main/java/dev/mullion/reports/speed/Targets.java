package dev.mullion.reports.speed;

import static dev.mullion.reports.speed.Goal.aimingForTwice;
import static dev.mullion.reports.speed.Goal.allAlike;
import static dev.mullion.reports.speed.Goal.heapAtMost;
import static dev.mullion.reports.speed.Goal.timesThePeer;
import static dev.mullion.reports.speed.Goal.twiceThePeerOrFloor;
import static dev.mullion.reports.speed.Goal.withinOfLimit;

import dev.mullion.reports.speed.Question.Scale;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** The table of cases and their targets. */
final class Targets {
  private static final Scale CHUNK = Scale.of("chunk");
  private static final Scale PAGE = Scale.of("page");
  private static final Scale ROW = Scale.ofRows(1024);
  private static final int HANDLE_BYTES = 96;

  /** Room for a handle and a description of its memory, but for no data. */
  private static final int NO_DATA_BYTES = 256;

  private static final Question CUT =
      Question.of("Cut and close a chunk", "Cut", CHUNK, twiceThePeerOrFloor());
  private static final Question CONTENDED_CUT =
      Question.of("Cut and close, two threads on one page", "ContendedCut", CHUNK, timesThePeer(5))
          .onThreads(2);
  private static final Question TABLE_SCAN = scan("Sum 20M rows", "TableScan", "CLEAN", 1.1);
  private static final Question HUGE_PAGE =
      Question.of("Take, fill and release 64 MiB", "LargePage", PAGE, timesThePeer(4))
          .where(Map.of("pageBytes", "67108864"));
  private static final Question SMALL_PAGE =
      Question.of("Take and release 8 KiB", "SmallPage", PAGE, aimingForTwice(1));

  /** The few that stand for the rest. */
  static final List<Question> HEADLINE =
      List.of(CUT, CONTENDED_CUT, TABLE_SCAN, HUGE_PAGE, SMALL_PAGE);

  private static final List<Question> FIXED =
      List.of(
          CUT,
          CONTENDED_CUT,
          Question.of("Cut here, close on another thread", "Handoff", CHUNK, aimingForTwice(1)),
          Question.of(
              "Slice and close",
              "Slice",
              Scale.of("slice"),
              aimingForTwice(1.1),
              allAlike(1.1),
              heapAtMost(HANDLE_BYTES)),
          scan("Sum one page", "PageScan", "CLEAN", 1.1),
          scan("Sum one page, polluted JVM", "PageScan", "POLLUTED", 1.15),
          scan("Sum one page, long index", "PageScan", "CLEAN", 1.25)
              .by("mullionLongIndex"::equals),
          scan("Sum one page, long index, polluted JVM", "PageScan", "POLLUTED", 1.25)
              .by("mullionLongIndex"::equals),
          TABLE_SCAN,
          scan("Sum 20M rows, polluted JVM", "TableScan", "POLLUTED", 1.1),
          vectorSum("HEAP"),
          vectorSum("POOLED"),
          Question.of("Take, fill and release 10.5 MiB", "LargePage", PAGE, withinOfLimit(1.05))
              .where(Map.of("pageBytes", "11010048")),
          HUGE_PAGE,
          SMALL_PAGE,
          Question.of(
              "1 MiB of zeroes",
              "Zeroed",
              Scale.of("buffer"),
              timesThePeer(100),
              heapAtMost(NO_DATA_BYTES)),
          Question.of("Append one value", "Append", Scale.of("value"), aimingForTwice(1)));

  private Targets() {}

  static Section section(List<Measured> run) {
    Stream<Question> bulk =
        Stream.of(
                bulk("Copy-on-write", "CopyOnWrite", run),
                bulk("equals", "Equals", run),
                bulk("copyTo", "CopyTo", run),
                bulk("addAll", "AddAll", run))
            .flatMap(Function.identity());
    return new Section(
        "Targets",
        "Each case beside its peers and the bare-memory limit. A target is a ratio within one run."
            + " A polluted JVM has first sent every kind of buffer through the same loop.",
        List.of(),
        Stream.concat(FIXED.stream(), bulk).flatMap(question -> question.answer(run)).toList());
  }

  private static Question scan(String title, String suite, String jvm, double times) {
    return Question.of(title, suite, ROW, withinOfLimit(times))
        .where(Map.of("chunkRows", "1024", "bits", "64", "jvm", jvm));
  }

  private static Question vectorSum(String storage) {
    String title = "Vector API sum, " + Words.value("storage", storage);
    return Question.of(title, "VectorSum", ROW, withinOfLimit(1.25))
        .where(Map.of("storage", storage));
  }

  /** One question for each size that was run. The target holds from 8 KiB up. */
  private static Stream<Question> bulk(String title, String suite, List<Measured> run) {
    return Measured.numbers(run, suite, "bytes")
        .map(
            bytes -> {
              String sized = title + ", " + Words.value("bytes", bytes.toString());
              Goal goal = bytes >= 8192 ? withinOfLimit(1.1) : _ -> Stream.empty();
              return Question.of(sized, suite, Scale.of("call"), goal)
                  .where(Map.of("bytes", bytes.toString()));
            });
  }
}
