package dev.mullion.ci.compare;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.ci.bench.Effort;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PresetTest {
  private static final Effort JMH_DEFAULTS = new Effort(5, 5, ofSeconds(10), 5, ofSeconds(10));

  @ParameterizedTest
  @ValueSource(ints = {1, 8, 15, 27})
  void aQuickComparisonIsPlannedToFitAQuarterOfAnHour(int results) {
    Effort effort = Preset.QUICK.effort(JMH_DEFAULTS, results);
    assertThat(effort.iterating().plus(Preset.LAUNCH).multipliedBy(2L * Preset.PAIRS * results))
        .isLessThan(ofMinutes(14));
  }

  @Test
  void iterationsAreNeverLengthenedNorCutToNothing() {
    var brief = new Effort(1, 2, ofMillis(20), 2, ofMillis(30));
    assertThat(Preset.QUICK.effort(brief, 1)).isEqualTo(brief);
    assertThat(Preset.QUICK.effort(JMH_DEFAULTS, 5000).iterating()).isEqualTo(ofMillis(500));
    assertThat(Preset.FULL.effort(JMH_DEFAULTS, 5000).iterating()).isEqualTo(ofSeconds(100));
  }
}
