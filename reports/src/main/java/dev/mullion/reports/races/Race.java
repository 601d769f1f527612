package dev.mullion.reports.races;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One jcstress test, summed over its forks.
 *
 * @param name group and class, such as {@code counting.DoubleClose}
 * @param description what races with what
 * @param actors how many threads race, each of which needs a CPU
 * @param outcomes every outcome that was declared or seen
 * @param error why a fork crashed, hung or never reported; null if none did
 * @param repeat the shell command that runs this race again
 */
public record Race(
    String name,
    String description,
    int actors,
    List<Outcome> outcomes,
    @Nullable String error,
    String repeat) {

  /** What a run says about a race, worst first. */
  public enum Verdict {
    /** A forbidden outcome happened. */
    FORBIDDEN("forbidden outcome"),
    /** A fork crashed, hung or never reported. */
    BROKEN("crashed or hung"),
    /** One of the legal orders never happened, so the actors may never have overlapped. */
    NOT_EXERCISED("not exercised"),
    /** The race has more actors than the run had CPUs. */
    SKIPPED("skipped"),
    /** Every legal order happened, and nothing forbidden did. */
    PASSED("passed");

    private final String label;

    Verdict(String label) {
      this.label = label;
    }

    /** The verdict in words. */
    public String label() {
      return label;
    }
  }

  /** Copies the outcomes. */
  public Race {
    outcomes = List.copyOf(outcomes);
  }

  /** How many times the race was run. */
  public long trials() {
    return outcomes.stream().mapToLong(Outcome::count).sum();
  }

  /** The forbidden outcomes that happened. */
  public List<Outcome> violations() {
    return outcomes.stream().filter(Outcome::violation).toList();
  }

  /** What the run says about this race. */
  public Verdict verdict() {
    if (!violations().isEmpty()) {
      return Verdict.FORBIDDEN;
    }
    if (error != null) {
      return Verdict.BROKEN;
    }
    if (trials() == 0) {
      return Verdict.SKIPPED;
    }
    return outcomes.stream().anyMatch(Outcome::missed) ? Verdict.NOT_EXERCISED : Verdict.PASSED;
  }

  /** This race with another command to repeat it. */
  public Race repeatedBy(String command) {
    return new Race(name, description, actors, outcomes, error, command);
  }

  /** Adds another run of the same race. Nothing bad that either saw is lost. */
  Race plus(Race other) {
    Map<String, Outcome> byId = new LinkedHashMap<>();
    Stream.concat(outcomes.stream(), other.outcomes.stream())
        .forEach(outcome -> byId.merge(outcome.id(), outcome, Outcome::plus));
    Race worse = other.verdict().compareTo(verdict()) < 0 ? other : this;
    return new Race(
        name,
        description,
        actors,
        List.copyOf(byId.values()),
        error != null ? error : other.error,
        worse.repeat);
  }
}
