package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waits for what another thread, or the collector, has to do. */
final class Patience {
  private static final Duration LIMIT = Duration.ofSeconds(30);

  private Patience() {}

  static void await(BooleanSupplier condition) throws InterruptedException {
    long start = System.nanoTime();
    while (!condition.getAsBoolean()) {
      assertThat(Duration.ofNanos(System.nanoTime() - start))
          .as("the time waited")
          .isLessThan(LIMIT);
      Thread.sleep(5);
    }
  }

  static void collectUntil(BooleanSupplier condition) throws InterruptedException {
    await(
        () -> {
          System.gc();
          return condition.getAsBoolean();
        });
  }
}
