package dev.mullion.reports.compare;

import java.util.Locale;

/** What a comparison can say of one result, from the most to the least pressing. */
public enum Verdict {
  /** Costs more, by more than the margin. */
  SLOWER("bad"),
  /** A side crashed, or its score is not a time. */
  INCOMPARABLE("warn"),
  /** A side has just one fork: there is a ratio, and no claim. */
  UNREPLICATED("warn"),
  /** The forks are too few for their noise. */
  INCONCLUSIVE("warn"),
  /** Costs less, by more than the margin. */
  FASTER("good"),
  /** The whole 95% interval lies within the margin. */
  SAME("neutral"),
  REMOVED("neutral"),
  ADDED("neutral");

  private final String tone;

  Verdict(String tone) {
    this.tone = tone;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The class that styles it on a page. */
  public String tone() {
    return tone;
  }
}
