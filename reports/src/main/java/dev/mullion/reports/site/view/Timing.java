package dev.mullion.reports.site.view;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.mullion.reports.Units;
import dev.mullion.reports.compare.Interval;
import dev.mullion.reports.jmh.Forks;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** A time in nanoseconds, with its 95% interval if it had more than one fork. */
public record Timing(double nanos, @Nullable Interval interval) {
  /** The time an operation of each result that has one. */
  public static Map<ResultKey, Timing> of(List<JmhResult> results) {
    Map<ResultKey, Timing> timings = new LinkedHashMap<>();
    for (JmhResult result : results) {
      Forks forks = result.nanosPerOp();
      if (forks.arePositive()) {
        timings.put(result.key(), new Timing(forks.geometricMean(), Interval.of(forks)));
      }
    }
    return timings;
  }

  public String text() {
    return Units.time(nanos);
  }

  public String intervalText() {
    return interval == null ? "no interval" : readable(interval, Units::time);
  }

  /** Two forks that disagree can give ends so far apart that their digits say nothing. */
  static String readable(Interval interval, DoubleFunction<String> format) {
    return interval.high() < 10_000 * interval.low() ? interval.text(format) : "too noisy to tell";
  }

  /** For the browser, which draws and never computes or formats: value, ends, and their words. */
  @JsonValue
  public List<@Nullable Object> json() {
    return Arrays.<@Nullable Object>asList(
        (float) nanos,
        interval == null ? null : (float) interval.low(),
        interval == null ? null : (float) interval.high(),
        text(),
        intervalText());
  }
}
