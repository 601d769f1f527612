package dev.mullion.ci.compare;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.reports.runs.Shards;
import dev.mullion.reports.runs.Source;
import java.nio.file.Path;

/** What BASE or HEAD turned out to name. Nothing has been read or built yet. */
sealed interface Origin {
  /** What the reports call it. */
  String name();

  /** Results that were measured earlier. */
  sealed interface Recorded extends Origin {}

  /** Benchmarks that have to be run. */
  sealed interface Live extends Origin {}

  record ResultFile(String name, Path file) implements Recorded {}

  record Run(String name, Shards shards) implements Recorded {}

  record JmhJar(String name, Path jar) implements Live {}

  record Revision(String name, Checkout checkout, Source source) implements Live {}

  record WorkTree(String name, Checkout checkout) implements Live {}

  /** Whether its benchmarks are built from Mullion's sources. */
  default boolean isBuilt() {
    return this instanceof Revision || this instanceof WorkTree;
  }
}
