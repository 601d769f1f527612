package dev.mullion.reports.compare;

import dev.mullion.reports.Text;
import dev.mullion.reports.runs.Redaction;
import java.util.function.UnaryOperator;

/**
 * A remark on a comparison, in two parts because only the second needs escaping.
 *
 * @param words our own
 * @param detail text from the user's files; may be empty
 */
public record Note(String words, String detail) {
  private static final int LONGEST = 400;

  public Note {
    detail = Text.shortened(Text.oneLine(Redaction.apply(detail)), LONGEST);
  }

  Note(String words) {
    this(words, "");
  }

  public String text() {
    return text(UnaryOperator.identity());
  }

  String text(UnaryOperator<String> quote) {
    return detail.isEmpty() ? words + "." : words + ": " + quote.apply(detail);
  }
}
