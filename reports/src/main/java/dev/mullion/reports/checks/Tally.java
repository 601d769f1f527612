package dev.mullion.reports.checks;

/** So many of so many: branches covered, or mutants killed. */
public record Tally(int reached, int total) {
  static final Tally NONE = new Tally(0, 0);

  /** From 0 to 1; NaN if there was nothing to reach. */
  public double fraction() {
    return (double) reached / total;
  }

  Tally plus(Tally other) {
    return new Tally(reached + other.reached, total + other.total);
  }
}
