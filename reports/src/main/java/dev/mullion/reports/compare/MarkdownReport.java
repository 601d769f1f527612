package dev.mullion.reports.compare;

import static java.util.stream.Collectors.partitioningBy;

import dev.mullion.reports.Text;
import dev.mullion.reports.Units;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A comparison for a pull request: what moved is in view, and the rest is folded away. */
public final class MarkdownReport {
  /** GitHub refuses a comment of more than 65,536 characters. */
  private static final int ROOM = 60_000;

  private static final int LONGEST_NAME = 300;

  private final StringBuilder text = new StringBuilder();

  private MarkdownReport() {}

  public static String of(Comparison comparison, @Nullable Gate gate) {
    return new MarkdownReport().write(comparison, gate);
  }

  private String write(Comparison comparison, @Nullable Gate gate) {
    paragraph("## Benchmarks: " + comparison.summary());
    paragraph(
        code(comparison.head())
            + " against "
            + code(comparison.base())
            + ". "
            + comparison.method());
    if (gate != null) {
      paragraph(gate.headline().text(Text::codeSpan).replaceFirst("^Gate \\w+", "**$0**"));
      list(gate.blindSpots());
    }
    list(comparison.caveats());
    Map<Boolean, List<Change>> quiet =
        comparison.changes().stream().collect(partitioningBy(MarkdownReport::isQuiet));
    table(quiet.getOrDefault(false, List.of()));
    List<Change> folded = quiet.getOrDefault(true, List.of());
    if (!folded.isEmpty()) {
      paragraph(
          "<details><summary>" + Units.count(folded.size()) + " with no proven change</summary>");
      table(folded);
      paragraph("</details>");
    }
    comparison.legend().forEach(this::paragraph);
    return text.toString().stripTrailing() + "\n";
  }

  private static boolean isQuiet(Change change) {
    return change.differences().stream()
        .allMatch(row -> row.verdict() == Verdict.SAME || row.verdict() == Verdict.INCONCLUSIVE);
  }

  private void table(List<Change> changes) {
    if (changes.isEmpty()) {
      return;
    }
    row(TerminalReport.HEADINGS);
    row(List.of(":--", "--:", "--:", "--:", "--:", ":--"));
    int shown = 0;
    for (; shown < changes.size() && text.length() < ROOM; shown++) {
      Change change = changes.get(shown);
      String name =
          code(change.label()) + (change.problem().isEmpty() ? "" : " " + code(change.problem()));
      for (Difference row : change.rows()) {
        row(
            TerminalReport.cells(
                    row, row.measure() == Measure.TIME ? name : "↳ its " + row.measure().label())
                .stream()
                .map(cell -> cell.equals(Verdict.SLOWER.label()) ? "**" + cell + "**" : cell)
                .toList());
      }
    }
    text.append('\n');
    if (shown < changes.size()) {
      paragraph(
          Units.count(changes.size() - shown)
              + " more do not fit here; `--html` and `--json` have them all.");
    }
  }

  private void row(List<String> cells) {
    // A table's cell ends at a bare bar, even inside a code span.
    cells.forEach(cell -> text.append("| ").append(cell.replace("|", "\\|")).append(' '));
    text.append("|\n");
  }

  private void list(List<Note> notes) {
    if (!notes.isEmpty()) {
      paragraph(
          String.join("\n", notes.stream().map(note -> "- " + note.text(Text::codeSpan)).toList()));
    }
  }

  private void paragraph(String markdown) {
    text.append(markdown).append("\n\n");
  }

  private static String code(String usersText) {
    return Text.codeSpan(Text.shortened(usersText, LONGEST_NAME));
  }
}
