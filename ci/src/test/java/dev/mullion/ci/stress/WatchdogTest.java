package dev.mullion.ci.stress;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class WatchdogTest {
  @Test
  void killsItsOwnForksPastTheLimitAndNoOtherProcess() throws Exception {
    Process other = new ProcessBuilder("sleep", "60.271").start();
    Process hung = new ProcessBuilder("sleep", "60.314").start();
    try (var _ =
        new Watchdog(
            List.of("sleep", "60.314"), () -> Duration.ofMillis(50), Duration.ofMillis(20))) {
      assertThat(hung.waitFor(30, SECONDS)).isTrue();
      assertThat(other.isAlive()).isTrue();
    } finally {
      hung.destroyForcibly();
      other.destroyForcibly();
    }
  }
}
