package dev.mullion.reports.compare;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.mullion.reports.Text;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.runs.Redaction;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Names results briefly, with the package or the mode only where two would look alike. */
final class Labels {
  private final Map<String, Set<String>> fullNames;
  private final Map<String, Set<String>> modes;

  Labels(List<ResultKey> keys) {
    fullNames =
        keys.stream()
            .collect(groupingBy(ResultKey::shortName, mapping(ResultKey::benchmark, toSet())));
    modes =
        keys.stream().collect(groupingBy(ResultKey::benchmark, mapping(ResultKey::mode, toSet())));
  }

  String of(ResultKey key) {
    String name =
        fullNames.getOrDefault(key.shortName(), Set.of()).size() > 1
            ? key.benchmark()
            : key.shortName();
    String details = key.label().substring(key.shortName().length());
    String mode =
        modes.getOrDefault(key.benchmark(), Set.of()).size() > 1 ? " [" + key.mode() + "]" : "";
    return Text.oneLine(Redaction.apply(name + details + mode));
  }
}
