package dev.mullion.reports.speed;

import static java.util.stream.Collectors.joining;

import dev.mullion.reports.Text;
import dev.mullion.reports.Units;
import dev.mullion.reports.jmh.JmhResult;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a run's speed for a terminal and for the manual. */
public final class SpeedTable {
  private static final int WORST_READS = 5;

  private SpeedTable() {}

  /** The published findings, the worst reads, and last each target as met or missed. */
  public static String text(Speed speed) {
    StringBuilder out = new StringBuilder();
    for (Section section : speed.sections()) {
      for (Finding finding : section.findings()) {
        out.append(
            "%s%n  published: %s; here: %s%n  %s%n"
                .formatted(
                    finding.what(), finding.published(), finding.measured(), finding.verdict()));
      }
      if (section.title().equals(ReadMatrix.TITLE)) {
        out.append("\nThe slowest reads beside an array\n");
        out.append(aligned(reads(section).limit(WORST_READS).toList()));
      }
    }
    List<List<String>> targets = targets(speed).toList();
    if (!targets.isEmpty()) {
      out.append('\n').append(aligned(targets)).append(tally(speed)).append('\n');
    }
    return out.toString().replaceFirst("^\n", "");
  }

  /** One line for each result, for a run that was asked about particular benchmarks. */
  public static String results(List<JmhResult> results, List<Count> counts) {
    return aligned(Measured.of(results, counts).stream().map(SpeedTable::result).toList());
  }

  /** Every section as Markdown tables, under headings of the third level. */
  public static String markdown(Speed speed) {
    StringBuilder out = new StringBuilder();
    for (Section section : speed.sections()) {
      out.append("### ")
          .append(section.title())
          .append("\n\n")
          .append(section.about())
          .append("\n\n");
      if (section.cases().stream().anyMatch(each -> !each.targets().isEmpty())) {
        out.append(table(List.of("Verdict", "Case", "Measured", "Target"), targets(speed)));
        out.append(tally(speed)).append("\n\n");
      }
      out.append(
          table(
              List.of("What", "Published", "Here", "Verdict"),
              section.findings().stream()
                  .map(f -> List.of(f.what(), f.published(), f.measured(), f.verdict()))));
      out.append(
          section.title().equals(ReadMatrix.TITLE)
              ? table(List.of("Read", "Time a value", "Over the array's time"), reads(section))
              : table(
                  List.of("Case", "Time for a", "Mullion", "Peers", "Limit and others"),
                  section.cases().stream().map(SpeedTable::times)));
    }
    return out.toString().stripTrailing() + "\n";
  }

  private static Stream<List<String>> targets(Speed speed) {
    return speed.cases().stream()
        .flatMap(
            each ->
                each.targets().stream()
                    .map(t -> List.of(t.label(), each.title(), t.measured(), t.wanted())));
  }

  private static String tally(Speed speed) {
    List<Target> targets = speed.targets();
    long met = targets.stream().filter(Target::met).count();
    long unsure = targets.stream().filter(target -> !target.certain()).count();
    return "Targets met: %d of %d.".formatted(met, targets.size())
        + (unsure == 0 ? "" : " \"Probably\" means that the forks do not rule out the opposite.");
  }

  private static Stream<List<String>> reads(Section section) {
    return section.cases().stream()
        .map(
            read -> {
              List<Contender> both = read.contenders();
              String ratio = both.size() < 2 ? "" : both.getLast().ratio().inverse().ratioText();
              return List.of(read.title(), Units.time(both.getFirst().nanos().value()), ratio);
            });
  }

  private static List<String> times(Case each) {
    return List.of(
        each.title(),
        each.per(),
        times(each, Set.of(Contender.Role.MULLION)).replaceAll("Mullion,? ", ""),
        times(each, Set.of(Contender.Role.PEER)),
        times(each, Set.of(Contender.Role.LIMIT, Contender.Role.OTHER)));
  }

  private static String times(Case each, Set<Contender.Role> roles) {
    return each.contenders().stream()
        .filter(contender -> roles.contains(contender.role()))
        .map(contender -> contender.name() + " " + Units.time(contender.nanos().value()))
        .collect(joining("; "));
  }

  private static List<String> result(Measured measured) {
    Figure nanos = Figure.of(measured.nanos());
    Double bytes = measured.bytes();
    Double instructions = measured.instructions();
    return List.of(
        measured.key().label(),
        Units.time(nanos.value()),
        nanos.hasInterval() ? Units.time(nanos.low()) + " to " + Units.time(nanos.high()) : "",
        bytes == null ? "" : Units.bytes(bytes),
        instructions == null ? "" : String.format(Locale.ROOT, "%,.3f instructions", instructions));
  }

  private static String aligned(List<List<String>> rows) {
    List<List<String>> cells =
        rows.stream().map(row -> row.stream().map(Text::oneLine).toList()).toList();
    int[] widths = new int[cells.isEmpty() ? 0 : cells.getFirst().size()];
    cells.forEach(row -> Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length())));
    return cells.stream()
        .map(
            row ->
                IntStream.range(0, widths.length)
                    .filter(i -> widths[i] > 0)
                    .mapToObj(i -> row.get(i) + " ".repeat(widths[i] - row.get(i).length()))
                    .collect(joining("  ")))
        .map(line -> line.stripTrailing() + "\n")
        .collect(joining());
  }

  /** Nothing, if there are no rows. */
  private static String table(List<String> heads, Stream<List<String>> rows) {
    String body = rows.map(SpeedTable::row).collect(joining());
    return body.isEmpty() ? "" : row(heads) + "|---".repeat(heads.size()) + "|\n" + body + "\n";
  }

  private static String row(List<String> cells) {
    return cells.stream()
        .map(cell -> Text.oneLine(cell).replaceAll("[\\\\|<*_`\\[]", "\\\\$0"))
        .collect(joining(" | ", "| ", " |\n"));
  }
}
