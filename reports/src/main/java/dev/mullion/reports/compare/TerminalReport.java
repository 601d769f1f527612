package dev.mullion.reports.compare;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A comparison as plain text. Names come last, so that a long one cannot push the numbers apart.
 */
public final class TerminalReport {
  static final List<String> HEADINGS =
      List.of("Verdict", "Base", "Head", "Change", "95% interval", "Benchmark");

  private TerminalReport() {}

  public static String of(Comparison comparison, @Nullable Gate gate) {
    List<String> lines = new ArrayList<>();
    lines.add("Base  " + comparison.base());
    lines.add("Head  " + comparison.head());
    lines.add("");
    lines.addAll(aligned(rows(comparison)));
    lines.add("");
    lines.add(comparison.summary() + ".");
    lines.add(comparison.method());
    lines.addAll(comparison.legend());
    comparison.caveats().forEach(note -> lines.add(note.text()));
    if (gate != null) {
      lines.add("");
      lines.add(gate.headline().text());
      gate.blindSpots().forEach(note -> lines.add(note.text()));
    }
    return String.join("\n", lines) + "\n";
  }

  private static List<List<String>> rows(Comparison comparison) {
    List<List<String>> rows = new ArrayList<>(List.of(HEADINGS));
    for (Change change : comparison.changes()) {
      for (Difference row : change.rows()) {
        String name = change.label() + (change.problem().isEmpty() ? "" : ": " + change.problem());
        rows.add(
            cells(row, row.measure() == Measure.TIME ? name : "  its " + row.measure().label()));
      }
    }
    return rows;
  }

  static List<String> cells(Difference row, String name) {
    String needed = row.forksNeeded() == 0 ? "" : " (" + row.forksNeededText() + ")";
    return List.of(
        row.verdict().label() + needed,
        row.baseText(),
        row.headText(),
        row.changeText(),
        row.intervalText(),
        name);
  }

  private static List<String> aligned(List<List<String>> rows) {
    int[] widths = new int[HEADINGS.size() - 1];
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], row.get(i).length());
      }
    }
    return rows.stream().map(row -> line(row, widths)).toList();
  }

  private static String line(List<String> row, int[] widths) {
    var line = new StringBuilder();
    for (int i = 0; i < widths.length; i++) {
      String padding = " ".repeat(widths[i] - row.get(i).length());
      line.append(i == 0 ? row.get(i) + padding : padding + row.get(i)).append("  ");
    }
    return line.append(row.getLast()).toString();
  }
}
