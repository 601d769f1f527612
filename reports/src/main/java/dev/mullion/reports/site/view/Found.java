package dev.mullion.reports.site.view;

import java.util.List;

/**
 * A result, and the runs that it comes from.
 *
 * @param runs newest first; never empty
 */
public record Found<T>(List<Run> runs, T value) {
  public static <T> Found<T> in(Run run, T value) {
    return new Found<>(List.of(run), value);
  }

  public Run run() {
    return runs.getFirst();
  }
}
