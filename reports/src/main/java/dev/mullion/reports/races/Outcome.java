package dev.mullion.reports.races;

/**
 * One way in which a race can end.
 *
 * @param id what the actors observed, as jcstress prints it
 * @param expectation whether the library may behave so
 * @param count how many trials ended so
 * @param description what it means, in words
 */
public record Outcome(String id, Expectation expectation, long count, String description) {

  /** What an outcome says about the library and about the run. */
  public enum Expectation {
    /** A legal order of the actors. A run that never saw it has not exercised the race. */
    EXPECTED,
    /** Legal, but it takes an overlap so close that a good run may miss it. */
    RARE,
    /** A broken ownership rule. */
    FORBIDDEN
  }

  /** Whether this outcome is forbidden and happened all the same. */
  public boolean violation() {
    return expectation == Expectation.FORBIDDEN && count > 0;
  }

  /** Whether this outcome should have happened and never did. */
  public boolean missed() {
    return expectation == Expectation.EXPECTED && count == 0;
  }

  Outcome plus(Outcome other) {
    return new Outcome(id, expectation, count + other.count, description);
  }
}
