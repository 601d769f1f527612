package dev.mullion.ci.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class ProgressTest {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private Instant now = Instant.EPOCH;

  private Progress start(Duration estimate, boolean terminal) {
    return new Progress(
        "Races", 10, estimate, new PrintStream(err, true, UTF_8), terminal, () -> now);
  }

  @Test
  void offATerminalItPrintsFewPlainLinesWithTheTimeLeft() {
    try (var progress = start(Duration.ofSeconds(100), false)) {
      for (int step = 1; step <= 4; step++) {
        now = now.plusSeconds(10);
        progress.step("race\033" + step);
      }
    }
    assertThat(err.toString(UTF_8).lines())
        .containsExactly(
            "Races: about 1 min 40 s",
            "Races: 20%, 1 min 20 s left  race\\u001b2",
            "Races: 40%, 1 min left  race\\u001b4");
  }

  @Test
  void theMeasuredPaceCorrectsAWrongEstimate() {
    try (var progress = start(Duration.ofSeconds(1), false)) {
      now = now.plusSeconds(50);
      progress.stepTo(5, "half");
    }
    assertThat(err.toString(UTF_8)).contains("50%, 50 s left");
  }

  @Test
  void onATerminalItDrawsABarAndErasesIt() {
    try (var progress = start(Duration.ZERO, true)) {
      progress.stepTo(5, "half");
    }
    assertThat(err.toString(UTF_8)).contains("50%", "==", "half").endsWith("\r\033[K");
  }
}
