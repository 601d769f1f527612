package dev.mullion.stress;

import java.util.Collection;

/**
 * A check inside a model. Lincheck calls {@code equals} on every receiver, which AssertJ refuses.
 */
final class Invariant {
  private Invariant() {}

  static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new AssertionError(otherwise);
    }
  }

  static void requireIn(Collection<String> legal, String outcome) {
    require(legal.contains(outcome), outcome);
  }
}
