package dev.mullion.ci.stress;

import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows what jcstress prints while it runs, which is its only word on how far it has come. */
final class Transcript {
  private static final Pattern ITERATIONS = Pattern.compile("Iterations per fork: (\\d+)");
  private static final Pattern TIME = Pattern.compile("Time per iteration: (\\d+) ms");
  private static final String FORKS_BEGIN = "Printing the progress line at most every";
  private static final Pattern COUNTS =
      Pattern.compile(
          "\\(Results: (\\d+) planned; (\\d+) passed, (\\d+) failed, (\\d+) soft errs, (\\d+)"
              + " hard");

  /** Longer than the 30 s after which jcstress itself gives up on an iteration. */
  private static final Duration GRACE = Duration.ofSeconds(45);

  private volatile long iterations;
  private volatile long millisPerIteration;
  private long planned;
  private long finished;
  private long begunNanos;
  private Duration racing = Duration.ZERO;
  private @Nullable Duration firstFailure;

  /** Takes in a line, printed at this {@link System#nanoTime}. */
  void read(String line, long nanos) {
    find(ITERATIONS, line).ifPresent(found -> iterations = number(found, 1));
    find(TIME, line).ifPresent(found -> millisPerIteration = number(found, 1));
    if (line.contains(FORKS_BEGIN)) {
      begunNanos = nanos;
    }
    find(COUNTS, line).ifPresent(found -> count(found, nanos));
  }

  private void count(Matcher counts, long nanos) {
    long failed = number(counts, 3);
    planned = number(counts, 1);
    finished = number(counts, 2) + failed + number(counts, 4) + number(counts, 5);
    racing = Duration.ofNanos(nanos - begunNanos);
    if (failed > 0 && firstFailure == null) {
      firstFailure = racing;
    }
  }

  /** The part of the forks that has ended, from 0 to 1. */
  double fraction() {
    return planned == 0 ? 0 : (double) finished / (double) planned;
  }

  /** Whether every fork that jcstress planned has ended, and there was one. */
  boolean complete() {
    return planned > 0 && finished == planned;
  }

  /** How long the forks ran until one showed a forbidden outcome, or else in all. */
  Duration untilFailure() {
    return firstFailure == null ? racing : firstFailure;
  }

  /** The age past which a fork must be hung. */
  Duration forkLimit() {
    return Duration.ofMillis(millisPerIteration).multipliedBy(2 * iterations).plus(GRACE);
  }

  private static Optional<Matcher> find(Pattern pattern, String line) {
    return Optional.of(pattern.matcher(line)).filter(Matcher::find);
  }

  private static long number(Matcher found, int group) {
    return Long.parseLong(found.group(group));
  }
}
