package dev.mullion.reports.jmh;

import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** Numbers as JMH writes them in any locale, and as a spreadsheet saves them again. */
final class Numbers {
  private static final Pattern PLAIN = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)(e[+-]?\\d+)?");

  private static final Pattern BLANK_GROUPING = Pattern.compile("(?<=\\d)[\\h'’](?=\\d{3})");
  private static final Pattern EITHER = Pattern.compile("[+-]?[1-9]\\d{0,2}[.,]\\d{3}");
  private static final Pattern GROUPED =
      Pattern.compile("[+-]?\\d{1,3}(_\\d{2,3})*_\\d{3}(\\.\\d*)?");

  private Numbers() {}

  /** A number with a decimal point, or one of the spellings of NaN and infinity. */
  static OptionalDouble parse(String text) {
    String number = text.strip().toLowerCase(Locale.ROOT).replace('−', '-');
    return switch (number) {
      case "nan" -> OptionalDouble.of(Double.NaN);
      case "+inf", "inf", "infinity", "∞" -> OptionalDouble.of(Double.POSITIVE_INFINITY);
      case "-inf", "-infinity", "-∞" -> OptionalDouble.of(Double.NEGATIVE_INFINITY);
      default ->
          PLAIN.matcher(number).matches()
              ? OptionalDouble.of(Double.parseDouble(number))
              : OptionalDouble.empty();
    };
  }

  /** A number with the given decimal mark; the other mark may group its thousands. */
  static OptionalDouble parse(String text, char decimalMark) {
    String number =
        BLANK_GROUPING
            .matcher(text)
            .replaceAll("_")
            .replace(decimalMark == '.' ? ',' : '.', '_')
            .replace(decimalMark, '.');
    return parse(GROUPED.matcher(number).matches() ? number.replace("_", "") : number);
  }

  /** The decimal mark, if this number proves it. {@code 1,234} and {@code 12} prove nothing. */
  static Optional<Character> decimalMark(String text) {
    int last = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
    if (last < 0 || isAmbiguous(text)) {
      return Optional.empty();
    }
    char mark = text.charAt(last);
    boolean repeated = text.indexOf(mark) < last;
    return Optional.of((mark == '.') != repeated ? '.' : ',');
  }

  /** Whether its one mark could be either a decimal mark or a separator of thousands. */
  static boolean isAmbiguous(String text) {
    return EITHER.matcher(text).matches();
  }

  static OptionalInt threads(String text) {
    double count = parse(text.replace(',', '.')).orElse(Double.NaN);
    return count == (int) count ? OptionalInt.of((int) count) : OptionalInt.empty();
  }
}
