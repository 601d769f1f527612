package dev.mullion.reports.speed;

import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.jmh.ResultKey;
import java.util.List;
import java.util.stream.Stream;

/**
 * What one run says about the library's speed.
 *
 * @param sections those in which the run measured something
 * @param headline the few cases that stand for the rest
 */
public record Speed(List<Section> sections, List<Case> headline) {
  /** Results that are not from Mullion's own benchmarks are in no case. */
  public static Speed of(List<JmhResult> results, List<Count> counts, List<Share> shares) {
    List<Measured> run = Measured.of(results, counts);
    return new Speed(
        Stream.of(
                Targets.section(run),
                ChunkStudy.section(run, shares),
                PageStudy.section(run),
                ReadMatrix.section(run))
            .filter(section -> !section.cases().isEmpty())
            .toList(),
        Targets.HEADLINE.stream().flatMap(question -> question.answer(run).limit(1)).toList());
  }

  /** The name of a result's flame graph, in its run's {@code profiles} folder. */
  public static String profileFile(ResultKey key) {
    return key.label().replaceAll("[^A-Za-z0-9._]+", "-").replaceFirst("-$", "") + ".html";
  }

  public List<Case> cases() {
    return sections.stream().flatMap(section -> section.cases().stream()).toList();
  }

  /** Every target that the run could judge. */
  public List<Target> targets() {
    return cases().stream().flatMap(each -> each.targets().stream()).toList();
  }
}
