package dev.mullion.ci.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class TranscriptTest {
  private final Transcript transcript = new Transcript();

  private void read(long second, String line) {
    transcript.read(line, Duration.ofSeconds(second).toNanos());
  }

  @Test
  void aRunIsCompleteOnlyWhenEveryPlannedForkHasEnded() {
    read(0, "FATAL: No matching tests.");
    assertThat(transcript.complete()).isFalse();

    read(1, "(Results: 4 planned; 1 passed, 1 failed, 1 soft errs, 0 hard errs)");
    assertThat(transcript.complete()).isFalse();
    assertThat(transcript.fraction()).isEqualTo(0.75);

    read(2, "(Results: 4 planned; 1 passed, 1 failed, 1 soft errs, 1 hard errs)");
    assertThat(transcript.complete()).isTrue();
  }

  @Test
  void theTimeToAFailureRunsFromTheFirstForkToTheFirstThatFailed() {
    read(10, "  Printing the progress line at most every 0 milliseconds.");
    read(11, "(Results: 3 planned; 1 passed, 0 failed, 0 soft errs, 0 hard errs)");
    read(12, "(Results: 3 planned; 1 passed, 1 failed, 0 soft errs, 0 hard errs)");
    read(19, "(Results: 3 planned; 1 passed, 2 failed, 0 soft errs, 0 hard errs)");

    assertThat(transcript.untilFailure()).hasSeconds(2);
  }

  @Test
  void aLongForkIsNotTakenForAHungOne() {
    read(0, "    Iterations per fork: 50");
    read(0, "    Time per iteration: 2000 ms");

    assertThat(transcript.forkLimit()).isGreaterThan(Duration.ofSeconds(200));
  }
}
