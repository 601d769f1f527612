package dev.mullion.reports.jmh;

import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Results for tests that need no file. */
public final class Fixtures {
  private Fixtures() {}

  public static ResultKey key(String method) {
    return new ResultKey("shop.Cart." + method, "avgt", 1, Map.of());
  }

  /** One fork for each time, in nanoseconds. */
  public static JmhResult timed(String method, double... nanos) {
    return timed(key(method), nanos);
  }

  public static JmhResult timed(ResultKey key, double... nanos) {
    return new JmhResult(key, Setup.UNKNOWN, metric("ns/op", nanos), Map.of());
  }

  public static JmhResult allocating(JmhResult result, double... bytes) {
    return new JmhResult(
        result.key(),
        result.setup(),
        result.primary(),
        Map.of("gc.alloc.rate.norm", metric("B/op", bytes)));
  }

  public static Metric metric(String unit, double... values) {
    return new Metric(forks(values).mean(), unit, forks(values));
  }

  public static Forks forks(double... values) {
    List<Double> boxed = Arrays.stream(values).boxed().toList();
    return new Forks(boxed);
  }
}
