package dev.mullion.reports.compare;

import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import java.util.List;
import java.util.Map;

/**
 * What was measured of the base or of the head.
 *
 * @param name what the user called it
 * @param results JMH's results, no two with one key
 * @param instructions instructions an operation, where they were counted
 * @param crashes why a benchmark gave no result
 * @param traits what is known of it that the results do not say, such as its {@code CPU}
 */
public record Side(
    String name,
    List<JmhResult> results,
    Map<ResultKey, Double> instructions,
    Map<ResultKey, String> crashes,
    Map<String, String> traits) {
  public static Side of(String name, List<JmhResult> results) {
    return new Side(name, results, Map.of(), Map.of(), Map.of());
  }
}
