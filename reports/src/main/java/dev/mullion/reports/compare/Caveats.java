package dev.mullion.reports.compare;

import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.Setup;
import dev.mullion.reports.runs.Redaction;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Finds what differs between the sides besides the code, since that may explain a change. */
final class Caveats {
  private record Setups(Setup base, Setup head) {}

  private Caveats() {}

  static List<Note> between(Side base, Side head, List<Match> matches) {
    Set<Setups> setups = new LinkedHashSet<>();
    int halfProfiled = 0;
    for (Match match : matches) {
      JmhResult before = match.base().result();
      JmhResult after = match.head().result();
      if (before != null && after != null) {
        setups.add(new Setups(before.setup(), after.setup()));
        halfProfiled += before.bytesPerOp().isEmpty() == after.bytesPerOp().isEmpty() ? 0 : 1;
      }
    }
    List<Note> notes = new ArrayList<>();
    new TreeMap<>(base.traits())
        .forEach(
            (trait, value) ->
                differing("The " + trait + " differs", value, head.traits().getOrDefault(trait, ""))
                    .ifPresent(notes::add));
    first(setups, "The JDK differs", Setup::jdk).ifPresent(notes::add);
    first(setups, "The version of JMH differs", Setup::jmhVersion).ifPresent(notes::add);
    first(setups, "The iterations differ", Setup::iterations).ifPresent(notes::add);
    setups.stream().flatMap(pair -> flags(pair).stream()).findFirst().ifPresent(notes::add);
    if (halfProfiled > 0) {
      notes.add(new Note("Allocation is not compared where only one side ran with -prof gc"));
    }
    return notes;
  }

  private static Optional<Note> first(
      Set<Setups> setups, String words, Function<Setup, String> part) {
    return setups.stream()
        .flatMap(pair -> differing(words, part.apply(pair.base), part.apply(pair.head)).stream())
        .findFirst();
  }

  private static Optional<Note> differing(String words, String base, String head) {
    return base.isEmpty() || head.isEmpty() || base.equals(head)
        ? Optional.empty()
        : Optional.of(new Note(words, base + " in base, " + head + " in head"));
  }

  private static Optional<Note> flags(Setups pair) {
    // Files that do not name the JDK do not list its flags either.
    if (pair.base.jdk().isEmpty() || pair.head.jdk().isEmpty()) {
      return Optional.empty();
    }
    return differing(
        "The JVM flags differ", onlyIn(pair.base, pair.head), onlyIn(pair.head, pair.base));
  }

  /** Redacted one by one, while it is still known where each flag ends. */
  private static String onlyIn(Setup setup, Setup other) {
    Set<String> flags = redactedFlags(setup);
    flags.removeAll(redactedFlags(other));
    return flags.isEmpty() ? "nothing more" : String.join(" ", flags);
  }

  private static Set<String> redactedFlags(Setup setup) {
    return new LinkedHashSet<>(setup.jvmArgs().stream().map(Redaction::apply).toList());
  }
}
