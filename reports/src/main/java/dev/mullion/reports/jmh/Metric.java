package dev.mullion.reports.jmh;

import java.util.List;

/**
 * One measured quantity, in the file's own unit.
 *
 * @param score JMH's score; may be NaN or infinite
 * @param unit as JMH wrote it, such as {@code us/op}
 * @param forks the mean of each fork; just the score where the file has no raw data
 */
public record Metric(double score, String unit, Forks forks) {
  static Metric ofScore(double score, String unit) {
    return new Metric(score, unit, new Forks(List.of(score)));
  }

  Metric plus(Metric other) {
    Forks all = forks.plus(other.forks);
    return new Metric(all.mean(), unit, all);
  }
}
