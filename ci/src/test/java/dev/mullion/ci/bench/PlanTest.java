package dev.mullion.ci.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.mullion.reports.jmh.Forks;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.Metric;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.jmh.Setup;
import dev.mullion.reports.speed.Contender;
import dev.mullion.reports.speed.Speed;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PlanTest {
  private final BenchmarkJar jar = BuiltJar.open();

  private List<Pass> passes(Preset preset, String regex, List<Integer> threads, String... forJmh) {
    Plan plan = new Plan(preset, !regex.isEmpty(), JmhArguments.parse(List.of(forJmh)));
    return plan.passes(jar.select(Pattern.compile(regex)), threads);
  }

  private List<ResultKey> keys(Preset preset) {
    return passes(preset, "", List.of()).stream()
        .flatMap(
            pass -> pass.benchmarks().stream().flatMap(b -> b.with(pass.params()).keys().stream()))
        .toList();
  }

  /** A run in which every result took the same time. */
  private static Speed speed(List<ResultKey> keys) {
    Metric one = new Metric(1, "ns/op", new Forks(List.of(1.0, 1.0)));
    return Speed.of(
        keys.stream().map(key -> new JmhResult(key, Setup.UNKNOWN, one, Map.of())).toList(),
        List.of(),
        List.of());
  }

  @ParameterizedTest
  @EnumSource
  void everyResultIsMeasuredOnceAndShownAndEveryTargetIsJudged(Preset preset) {
    List<ResultKey> keys = keys(preset);
    Speed speed = speed(keys);

    assertThat(keys).doesNotHaveDuplicates();
    assertThat(
            speed.cases().stream().flatMap(each -> each.contenders().stream()).map(Contender::key))
        .containsAll(keys);
    assertThat(speed.sections().getFirst().cases())
        .hasSize(preset == Preset.FULL ? 25 : 21)
        .allSatisfy(each -> assertThat(each.targets()).as(each.title()).isNotEmpty());
    assertThat(speed.headline()).hasSize(5);
  }

  @ParameterizedTest
  @CsvSource({"QUICK, 270", "FULL, 1200"})
  void aPresetFitsItsTime(Preset preset, long seconds) {
    assertThat(
            passes(preset, "", List.of()).stream()
                .map(pass -> pass.time(JmhArguments.NONE))
                .reduce(Duration.ZERO, Duration::plus))
        .isLessThan(Duration.ofSeconds(seconds));
  }

  @ParameterizedTest
  @CsvSource({
    "type, way",
    "type, values",
    "type, jvm",
    "way, values",
    "way, jvm",
    "storage, jvm",
    "values, jvm"
  })
  void theCoverOfTheReadMatrixHasEveryPairOf(String first, String second) {
    List<ResultKey> whole =
        jar.select(Pattern.compile("Reads.mullion")).stream()
            .flatMap(b -> b.keys().stream())
            .toList();
    Function<List<ResultKey>, Set<String>> pairs =
        keys ->
            keys.stream()
                .filter(key -> key.shortName().startsWith("Reads.mullion"))
                .map(key -> key.params().get(first) + " " + key.params().get(second))
                .collect(Collectors.toSet());

    assertThat(pairs.apply(keys(Preset.FULL))).isNotEmpty().isEqualTo(pairs.apply(whole));
  }

  @Test
  void theUsersParametersReplaceTheCover() {
    String[] forJmh = {"-p", "type=INT8", "-p", "values=8", "-f", "3"};
    List<Pass> passes = passes(Preset.QUICK, "Reads.mullion$", List.of(), forJmh);

    assertThat(passes).hasSize(1);
    assertThat(passes.getFirst().forks(JmhArguments.parse(List.of(forJmh))))
        .isEqualTo(8 * 7 * 2 * 3);
  }

  @Test
  void threadsApplyToSuitesThatDoNotPlaceTheirOwn() {
    assertThat(passes(Preset.QUICK, "Cut.mullion", List.of(1, 8)))
        .extracting(pass -> pass.benchmarks().getFirst().suite(), Pass::threads, Pass::canBeCounted)
        .containsExactly(
            tuple("ContendedCut", 2, false), tuple("Cut", 1, true), tuple("Cut", 8, false));
  }
}
