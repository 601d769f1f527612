package dev.mullion.ci.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.reports.races.Race.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;

class SettingsTest {
  private static Settings quick(String... extra) {
    return new Settings(Preset.QUICK, 2, List.of(extra));
  }

  @Test
  void theUsersOptionReplacesThePresetsHoweverItIsSpelt() {
    assertThat(quick("-time", "5", "--iters=7").options())
        .filteredOn(option -> option.contains("time") || option.contains("iters"))
        .containsExactly("-time", "--iters=7");
  }

  @Test
  void aModeOfJcstressReplacesTheWholePreset() {
    assertThat(quick("-m", "stress").options())
        .contains("-c=2")
        .doesNotContainAnyElementsOf(Preset.QUICK.options());
  }

  @Test
  void aForbiddenOutcomeIsRepeatedWithMoreForks() {
    assertThat(quick().repeat(Samples.race("pool.Grab", Verdict.FORBIDDEN)))
        .isEqualTo("./mullion stress '^pool\\.Grab$' --preset quick -- -f=5");
  }

  @Test
  void theUsersArgumentsStayTextInTheCommandThatRepeatsARace() {
    assertThat(quick("-jvmArgs", "-Da=$(x) 'b'").repeat(Samples.race("pool.Grab", Verdict.BROKEN)))
        .endsWith("-- -jvmArgs '-Da=$(x) '\\''b'\\'''");
  }
}
