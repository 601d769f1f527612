package dev.mullion.reports.speed;

import dev.mullion.reports.Units;
import dev.mullion.reports.speed.Question.Scale;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** rudb's measurement of a reader that decompresses into a fresh block each time, beside ours. */
final class PageStudy {
  private static final String SUITE = "Decompress";
  private static final String PUBLISHED_BYTES = "10500000";

  /** The finding is about page faults. Fewer than this cannot be why a page is slower. */
  private static final int FEW_FAULTS = 10;

  private PageStudy() {}

  static Section section(List<Measured> run) {
    List<Finding> findings = new ArrayList<>();
    List<Case> cases = new ArrayList<>();
    for (String bytes : Measured.numbers(run, SUITE, "pageBytes").map(String::valueOf).toList()) {
      String published = bytes.equals(PUBLISHED_BYTES) ? "113.08 ms, 104.08 ms" : "not measured";
      finding(run, bytes, "freshRaised", "with glibc's thresholds raised", published)
          .ifPresent(findings::add);
      finding(run, bytes, "mullionPooled", "from the pool", "reuse removes the page faults")
          .ifPresent(findings::add);
      Question.of("Decompress " + Words.value("pageBytes", bytes), SUITE, Scale.of("page"))
          .where(Map.of("pageBytes", bytes))
          .by(_ -> true)
          .answer(run)
          .forEach(cases::add);
    }
    return new Section(
        "The page",
        "rudb's Parquet reader decompressed Snappy data into a fresh 10.5 MB block for each row"
            + " group, and its query took 8% less time once glibc kept freed memory. Its times are"
            + " for the whole query, and ours are for one page.",
        findings,
        cases);
  }

  private static Optional<Finding> finding(
      List<Measured> run, String bytes, String method, String remedy, String published) {
    Map<String, String> size = Map.of("pageBytes", bytes);
    String what = "A " + Words.value("pageBytes", bytes) + " page: fresh, then " + remedy;
    return Measured.find(run, SUITE + ".fresh", size)
        .flatMap(
            fresh ->
                Measured.find(run, SUITE + "." + method, size)
                    .map(kept -> finding(what, published, fresh, kept)));
  }

  private static Finding finding(String what, String published, Measured fresh, Measured kept) {
    Figure ratio = Figure.ratio(fresh.nanos(), kept.nanos());
    Double faults = fresh.pageFaults();
    String verdict =
        faults != null && faults < FEW_FAULTS
            ? Finding.DOES_NOT + ": a fresh page has next to no faults, and takes "
            : Finding.ofSlowdown(ratio) + ": a fresh page takes ";
    return new Finding(
        what,
        published,
        cost(fresh) + ", " + cost(kept),
        verdict + ratio.ratioText() + " the time.");
  }

  private static String cost(Measured page) {
    Double faults = page.pageFaults();
    String time = Units.time(page.nanos().geometricMean());
    if (faults == null) {
      return time;
    }
    double whole = Math.rint(faults);
    return time + " (" + Units.count(whole) + (whole == 1 ? " page fault)" : " page faults)");
  }
}
