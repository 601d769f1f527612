package dev.mullion.reports;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/**
 * Writes quantities for people: three significant digits, in the unit that suits, in any locale.
 */
public final class Units {
  private static final String UNKNOWN = "n/a";
  private static final MathContext THREE_DIGITS = new MathContext(3);

  private Units() {}

  /** As in {@code 0.312 ns} or {@code 15.1 µs}. */
  public static String time(double nanos) {
    return scaled(nanos, 1000, List.of(" ns", " µs", " ms", " s"));
  }

  /** As in {@code 24 B} or {@code 10.5 MiB}. */
  public static String bytes(double bytes) {
    // JMH's own allocations leave a trace of a byte on an operation that allocates nothing.
    double tenths = Math.rint(bytes * 10) / 10;
    return Math.abs(tenths) < 100
        ? BigDecimal.valueOf(tenths).stripTrailingZeros().toPlainString() + " B"
        : scaled(tenths, 1024, List.of(" B", " KiB", " MiB", " GiB", " TiB"));
  }

  /** As in {@code 1,803}; a small fraction keeps three digits. */
  public static String count(double count) {
    if (Double.isFinite(count) && Math.abs(count) >= 1e12) {
      return String.format(Locale.ROOT, "%.2e", count);
    }
    return Double.isFinite(count) && (Math.abs(count) >= 100 || count == Math.rint(count))
        ? String.format(Locale.ROOT, "%,d", Math.round(count))
        : number(count);
  }

  /** As in {@code 1 race} and {@code 1,200 races}. */
  public static String counted(long count, String noun) {
    return count((double) count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** As in {@code 2.50×}. */
  public static String ratio(double ratio) {
    return Double.isFinite(ratio) ? number(ratio) + "×" : UNKNOWN;
  }

  /** A ratio as a change: 1.037 is {@code +3.7%}. From tenfold it stays a ratio. */
  public static String change(double ratio) {
    if (ratio >= 10) {
      return ratio(ratio);
    }
    String size = percent(Math.abs(ratio - 1));
    return size.equals("0.0%") || size.equals(UNKNOWN) ? size : (ratio > 1 ? "+" : "-") + size;
  }

  /** A fraction as a share: 0.27 is {@code 27.0%}. */
  public static String percent(double fraction) {
    if (!Double.isFinite(fraction)) {
      return UNKNOWN;
    }
    return Math.abs(fraction) >= 0.9995
        ? count(fraction * 100) + "%"
        : BigDecimal.valueOf(Math.round(fraction * 1000), 1) + "%";
  }

  /** As in {@code 45 s}, {@code 3 min 20 s} or {@code 1 h 5 min}. */
  public static String duration(Duration duration) {
    long seconds = duration.plusMillis(500).toSeconds();
    if (seconds < 60) {
      return seconds + " s";
    }
    return seconds < 3600
        ? seconds / 60 + " min" + (seconds % 60 == 0 ? "" : " " + seconds % 60 + " s")
        : seconds / 3600 + " h " + seconds % 3600 / 60 + " min";
  }

  /** Three significant digits, and more only left of the point. */
  public static String number(double value) {
    if (!Double.isFinite(value)) {
      return UNKNOWN;
    }
    if (value == 0 || Math.abs(value) >= 999.5) {
      return count(value);
    }
    BigDecimal rounded = new BigDecimal(value, THREE_DIGITS);
    return rounded.setScale(rounded.scale() + 3 - rounded.precision()).toString();
  }

  private static String scaled(double value, int step, List<String> units) {
    if (!Double.isFinite(value)) {
      return UNKNOWN;
    }
    int unit = 0;
    double shown = value;
    for (; Math.abs(shown) >= step - 0.5 && unit < units.size() - 1; unit++) {
      shown /= step;
    }
    return number(unit > 0 && Math.abs(shown) < 1 ? Math.signum(shown) : shown) + units.get(unit);
  }
}
