package dev.mullion.reports;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnitsTest {
  @ParameterizedTest
  @CsvSource({
    "0.3124, 0.312 ns",
    "5.4, 5.40 ns",
    "400, 400 ns",
    "999.4, 999 ns",
    "999.6, 1.00 µs",
    "15100, 15.1 µs",
    "113.08e6, 113 ms",
    "7.2e12, '7,200 s'",
    "0, 0 ns",
    "NaN, n/a"
  })
  void aTimeHasThreeDigitsInTheUnitThatSuits(double nanos, String text) {
    assertThat(Units.time(nanos)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({
    "0.00002, 0 B",
    "24.00001, 24 B",
    "0.5, 0.5 B",
    "40.6, 40.6 B",
    "1000, '1,000 B'",
    "8192, 8.00 KiB",
    "-2048, -2.00 KiB",
    "11010048, 10.5 MiB",
    "Infinity, n/a"
  })
  void bytesLoseTheHarnessesOwnTrace(double bytes, String text) {
    assertThat(Units.bytes(bytes)).isEqualTo(text);
  }

  @ParameterizedTest
  @CsvSource({
    "1.037, +3.7%",
    "0.4, -60.0%",
    "2.5, +150%",
    "1.99999, +100%",
    "0.99999, 0.0%",
    "31, 31.0×",
    "1e30, 1.00e+30×",
    "NaN, n/a"
  })
  void aChangeIsSignedUnlessItRoundsToNothing(double ratio, String text) {
    assertThat(Units.change(ratio)).isEqualTo(text);
  }

  @Test
  void aDurationHasAtMostTwoParts() {
    assertThat(Units.duration(Duration.ofMillis(59_600))).isEqualTo("1 min");
    assertThat(Units.duration(Duration.ofSeconds(200))).isEqualTo("3 min 20 s");
    assertThat(Units.duration(Duration.ofSeconds(3930))).isEqualTo("1 h 5 min");
  }
}
