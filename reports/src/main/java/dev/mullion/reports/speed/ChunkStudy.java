package dev.mullion.reports.speed;

import dev.mullion.reports.Units;
import dev.mullion.reports.jmh.Forks;
import dev.mullion.reports.speed.Question.Scale;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** rudb's measurement of a scan that allocates, copies and frees each chunk, beside ours. */
final class ChunkStudy {
  private static final double STRAIGHT_NANOS = 0.84;
  private static final double COPYING_NANOS = 1.13;
  private static final double ALL_INSTRUCTIONS = 13_700;
  private static final double SUM_INSTRUCTIONS = 5_648;
  private static final double MEMCPY_INSTRUCTIONS = 1_803;
  private static final double MALLOC_INSTRUCTIONS = 1_869;
  private static final double COPYING_SHARE = 0.27;

  /** A figure reproduces if it is within this factor of the published one. */
  private static final double NEAR = 1.5;

  private static final int ROWS = 1024;
  private static final Map<String, String> NARROW = Map.of("chunkRows", "1024", "bits", "64");
  private static final Map<String, String> WIDE = Map.of("chunkRows", "1024", "bits", "128");

  private ChunkStudy() {}

  static Section section(List<Measured> run, List<Share> shares) {
    List<Finding> findings = new ArrayList<>();
    time(run).ifPresent(findings::add);
    Measured.find(run, "TableScan.bare", WIDE)
        .map(Measured::instructions)
        .ifPresent(sum -> findings.add(count("the 128-bit sum", SUM_INSTRUCTIONS, sum * ROWS)));
    Measured.find(run, "TableScan.malloc", WIDE)
        .ifPresent(
            malloc ->
                shares.stream()
                    .filter(share -> share.key().equals(malloc.key()))
                    .sorted(Comparator.comparing(Share::tool))
                    .forEach(share -> findings.addAll(shares(share, malloc.instructions()))));
    return new Section(
        "The chunk",
        "rudb found that allocating, copying and freeing each 1,024-row chunk took 27% of the"
            + " instructions of a sum over 20,000,000 rows. Its figures include a query engine, and"
            + " ours do not. A count or a share reproduces if it is within a factor of 1.5.",
        findings,
        Stream.concat(cases(run, "TableScan", ""), cases(run, "HandoffScan", ", on another thread"))
            .toList());
  }

  private static Stream<Case> cases(List<Measured> run, String suite, String suffix) {
    return Measured.numbers(run, suite, "bits")
        .flatMap(
            bits ->
                Measured.numbers(run, suite, "chunkRows")
                    .flatMap(rows -> question(suite, suffix, bits, rows).answer(run)));
  }

  private static Question question(String suite, String suffix, long bits, long rows) {
    String title = Words.value("bits", "" + bits) + ", " + Words.value("chunkRows", "" + rows);
    return Question.of(title + suffix, suite, Scale.ofRows((double) rows))
        .where(Map.of("chunkRows", "" + rows, "bits", "" + bits, "jvm", "CLEAN"));
  }

  private static Optional<Finding> time(List<Measured> run) {
    return Measured.find(run, "TableScan.bare", NARROW)
        .flatMap(
            straight ->
                Measured.find(run, "TableScan.malloc", NARROW)
                    .map(copying -> time(straight.nanos(), copying.nanos())));
  }

  private static Finding time(Forks straight, Forks copying) {
    Figure ratio = Figure.ratio(copying, straight);
    String theirs = Units.ratio(COPYING_NANOS / STRAIGHT_NANOS);
    return new Finding(
        "Time a row: straight, then with malloc and copy",
        STRAIGHT_NANOS + " ns, " + COPYING_NANOS + " ns",
        Units.time(straight.geometricMean()) + ", " + Units.time(copying.geometricMean()),
        "%s: copying takes %s the time here, and %s there."
            .formatted(Finding.ofSlowdown(ratio), ratio.ratioText(), theirs));
  }

  private static List<Finding> shares(Share share, @Nullable Double instructionsPerRow) {
    double copying = share.memcpy() + share.mallocAndFree();
    boolean counted = share.tool() == Share.Tool.CALLGRIND;
    Finding together =
        new Finding(
            "Share of memcpy, malloc and free, in "
                + (counted ? "instructions (callgrind)" : "CPU time (async-profiler)"),
            "27% of instructions",
            "%s: memcpy %s, malloc and free %s"
                .formatted(
                    Units.percent(copying),
                    Units.percent(share.memcpy()),
                    Units.percent(share.mallocAndFree())),
            likeness(copying / COPYING_SHARE));
    if (!counted || instructionsPerRow == null) {
      return List.of(together);
    }
    double all = instructionsPerRow * ROWS;
    return List.of(
        count("memcpy", MEMCPY_INSTRUCTIONS, all * share.memcpy()),
        count("malloc and free", MALLOC_INSTRUCTIONS, all * share.mallocAndFree()),
        new Finding(
            "Instructions a chunk in all",
            Units.count(ALL_INSTRUCTIONS),
            Units.count(all),
            "Not comparable: theirs include the engine."),
        together);
  }

  private static Finding count(String part, double published, double measured) {
    return new Finding(
        "Instructions a chunk in " + part,
        Units.count(published),
        Units.count(measured),
        likeness(measured / published));
  }

  private static String likeness(double ratio) {
    return (ratio >= 1 / NEAR && ratio <= NEAR ? Finding.REPRODUCES : Finding.DOES_NOT)
        + ": "
        + Units.ratio(ratio)
        + " the published figure.";
  }
}
