package dev.mullion.reports.site.view;

import dev.mullion.reports.Units;
import dev.mullion.reports.compare.Interval;
import dev.mullion.reports.compare.Ratio;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.speed.Contender.Role;
import dev.mullion.reports.speed.Target;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Bars of time, on one scale that starts at zero.
 *
 * @param per what each time is for, such as {@code row}
 * @param detailsPer what each bar's details are for, such as {@code chunk}
 * @param scale the time at the right edge
 */
public record Chart(
    String title,
    String per,
    String detailsPer,
    List<Bar> bars,
    List<Target> targets,
    double scale) {
  /**
   * One contender.
   *
   * @param timing null if the score is no time
   * @param ratio its time over the reference's; null for the reference itself
   * @param details what else was measured, such as {@code 48 B}
   */
  public record Bar(
      String name,
      Role role,
      ResultKey key,
      @Nullable Timing timing,
      @Nullable Ratio ratio,
      List<String> details,
      @Nullable Flame flame) {
    public String css() {
      return switch (role) {
        case MULLION -> "own";
        case LIMIT -> "limit";
        case PEER, OTHER -> "peer";
      };
    }

    public String ratioText() {
      if (timing == null) {
        return "";
      }
      return ratio == null ? "1×" : Units.ratio(ratio.value());
    }

    public String ratioIntervalText() {
      Interval interval = ratio == null ? null : ratio.interval();
      return interval == null ? "" : Timing.readable(interval, Units::number);
    }
  }

  /** Two forks can give a huge interval, which must not squeeze the bars to nothing. */
  private static final double MOST_ROOM_FOR_ERROR_BARS = 1.6;

  public static Chart of(
      String title, String per, String detailsPer, List<Bar> bars, List<Target> targets) {
    double longest = timings(bars).mapToDouble(Timing::nanos).max().orElse(1);
    double farthest =
        timings(bars)
            .map(Timing::interval)
            .filter(Objects::nonNull)
            .mapToDouble(Interval::high)
            .reduce(longest, Math::max);
    return new Chart(
        title,
        per,
        detailsPer,
        bars,
        targets,
        Math.min(farthest, longest * MOST_ROOM_FOR_ERROR_BARS));
  }

  /** Where a time lies, as a share of the width. The shortest bar stays visible. */
  public String at(double nanos) {
    return Math.clamp(Math.round(nanos / scale * 1000), 4, 1000) / 10.0 + "%";
  }

  /** Only a chart with a target has one, since only their titles are unique on a page. */
  public @Nullable String anchor() {
    return targets.isEmpty() ? null : title.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
  }

  public Target worstTarget() {
    return Collections.min(targets, Comparator.comparing(Tone::of));
  }

  public boolean hasDetails() {
    return bars.stream().anyMatch(bar -> !bar.details.isEmpty() || bar.flame != null);
  }

  private static Stream<Timing> timings(List<Bar> bars) {
    return bars.stream().map(Bar::timing).filter(Objects::nonNull);
  }
}
