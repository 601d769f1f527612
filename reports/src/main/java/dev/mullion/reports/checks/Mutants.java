package dev.mullion.reports.checks;

import java.util.List;

/** PIT's results: how many mutants it made, and those that no test noticed. */
public record Mutants(int total, List<Survivor> survivors) {
  /** A mutant that lived. {@code covered} says whether any test ran its line. */
  public record Survivor(String file, int line, String method, String change, boolean covered) {}

  public Mutants {
    survivors = List.copyOf(survivors);
  }

  public Tally killed() {
    return new Tally(total - survivors.size(), total);
  }
}
