package dev.mullion.reports.compare;

import dev.mullion.reports.Units;
import dev.mullion.reports.jmh.Forks;
import java.util.Locale;

/** A cost of one operation. Less is always better. */
public enum Measure {
  /** Nanoseconds. A change is a ratio. */
  TIME,
  /** Bytes. A change is a difference, since the base is often zero. */
  ALLOCATION,
  /** Instructions under callgrind. A change is a ratio. */
  INSTRUCTIONS;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The one figure that stands for a side's forks. */
  public double amount(Forks forks) {
    return this == ALLOCATION ? forks.mean() : forks.geometricMean();
  }

  public String amountText(double amount) {
    return switch (this) {
      case TIME -> Units.time(amount);
      case ALLOCATION -> Units.bytes(amount);
      case INSTRUCTIONS -> Units.count(amount);
    };
  }

  public String changeText(double change) {
    if (this != ALLOCATION) {
      return Units.change(change);
    }
    return (change > 0.05 ? "+" : "") + Units.bytes(change);
  }
}
