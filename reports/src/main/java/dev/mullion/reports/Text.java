package dev.mullion.reports;

import java.util.regex.Pattern;

/** Keeps other people's text from acting on a terminal or a Markdown page. */
public final class Text {
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]");
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private Text() {}

  /** Spells out line breaks, escape characters and changes of writing direction. */
  public static String oneLine(String text) {
    return INVISIBLE
        .matcher(text)
        .replaceAll(
            found ->
                switch (found.group()) {
                  case "\n" -> "\\\\n";
                  case "\r" -> "\\\\r";
                  case "\t" -> "\\\\t";
                  default -> "\\\\u%04x".formatted((int) found.group().charAt(0));
                });
  }

  /** A Markdown code span, in which GitHub makes no link, mention, emoji or markup. */
  public static String codeSpan(String text) {
    int longest =
        BACKTICKS.matcher(text).results().mapToInt(r -> r.end() - r.start()).max().orElse(0);
    String fence = "`".repeat(longest + 1);
    String padding = longest > 0 || text.isEmpty() ? " " : "";
    return fence + padding + oneLine(text) + padding + fence;
  }

  /** The text, cut to at most {@code length} characters. */
  public static String shortened(String text, int length) {
    return text.codePointCount(0, text.length()) <= length
        ? text
        : text.substring(0, text.offsetByCodePoints(0, length - 3)) + "...";
  }
}
