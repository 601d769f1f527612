package dev.mullion.ci.bench;

import java.util.Locale;

/** How much {@code bench} measures. */
enum Preset {
  /** Every target and the page, in two short forks each. */
  QUICK,
  /** Adds every chunk size, larger copies and a cover of the read matrix, and takes more forks. */
  FULL;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
