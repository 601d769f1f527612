package dev.mullion.ci.cli;

import dev.mullion.reports.Text;
import dev.mullion.reports.Units;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * Progress and time left, on stderr: a bar on a terminal, and otherwise a plain line now and then.
 */
public final class Progress implements AutoCloseable {
  private static final Duration BETWEEN_LINES = Duration.ofSeconds(15);
  private static final int BAR_WIDTH = 79;
  private static final String ERASE_LINE = "\r\033[K";

  private final String task;
  private final long total;
  private final Duration estimate;
  private final PrintStream err;
  private final InstantSource clock;
  private final Instant start;
  private final @Nullable ProgressBar bar;
  private Instant lastLine;
  private long done;

  Progress(
      String task,
      long total,
      Duration estimate,
      PrintStream err,
      boolean terminal,
      InstantSource clock) {
    this.task = task;
    this.total = total;
    this.estimate = estimate;
    this.err = err;
    this.clock = clock;
    start = clock.instant();
    lastLine = start;
    err.println(task + (estimate.isZero() ? "" : ": about " + Units.duration(estimate)));
    bar = terminal ? newBar() : null;
  }

  /**
   * Starts a task of {@code total} steps of about equal length.
   *
   * @param estimate how long all of it should take, or zero if that is unknown
   */
  public static Progress start(String task, long total, Duration estimate) {
    return new Progress(
        task, total, estimate, System.err, stderrIsTerminal(), InstantSource.system());
  }

  /** Records one more finished step. The label says what is being worked on. */
  public synchronized void step(String label) {
    stepTo(done + 1, label);
  }

  public synchronized void stepTo(long steps, String label) {
    done = Math.clamp(steps, 0, total);
    String shown = Text.oneLine(label);
    if (bar != null) {
      // A label of one width keeps the bar still.
      String padded = shown.isEmpty() ? "" : "%-26s".formatted(Text.shortened(shown, 26));
      bar.stepTo(done).setExtraMessage(padded);
    } else if (!clock.instant().isBefore(lastLine.plus(BETWEEN_LINES))) {
      lastLine = clock.instant();
      String left = timeLeft().map(time -> ", " + Units.duration(time) + " left").orElse("");
      err.println(task + ": " + (100 * done / Math.max(1, total)) + "%" + left + "  " + shown);
    }
  }

  /** Prints a line that stays, without garbling the bar. */
  public void println(String line) {
    err.println((bar == null ? "" : ERASE_LINE) + line);
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      err.print(ERASE_LINE);
    }
  }

  /** Trusts the estimate at first, and the measured pace more with every step. */
  private synchronized Optional<Duration> timeLeft() {
    if (done == 0) {
      return Optional.of(estimate).filter(Duration::isPositive);
    }
    double part = (double) done / total;
    double measured = (double) Duration.between(start, clock.instant()).toMillis() / part;
    double trust = estimate.isZero() ? 1 : Math.min(1, 4 * part);
    double whole = trust * measured + (1 - trust) * (double) estimate.toMillis();
    return Optional.of(Duration.ofMillis(Math.round(whole * (1 - part))));
  }

  private ProgressBar newBar() {
    return new ProgressBarBuilder()
        .setInitialMax(total)
        .setStyle(ProgressBarStyle.ASCII)
        .setEtaFunction(_ -> timeLeft())
        .continuousUpdate()
        .setConsumer(
            new DelegatingProgressBarConsumer(line -> err.print(ERASE_LINE + line), BAR_WIDTH))
        .build();
  }

  /** {@code System.console()} knows only about stdin and stdout, so ask the shell. */
  private static boolean stderrIsTerminal() {
    try {
      var test = new ProcessBuilder("sh", "-c", "test -t 2 && test \"$TERM\" != dumb");
      return test.redirectError(Redirect.INHERIT).start().onExit().join().exitValue() == 0;
    } catch (IOException _) {
      return false;
    }
  }
}
