package dev.mullion.ci.cli;

/**
 * The exit codes. A subcommand returns the first two, and throws a {@code Failure} for the third.
 */
public final class Exit {
  /** Done, and nothing found. */
  public static final int OK = 0;

  /** A forbidden outcome, a surviving planted bug, or a regression under {@code --gate}. */
  public static final int FINDING = 1;

  /** The job could not be done. */
  public static final int FAILED = 2;

  private Exit() {}
}
