package dev.mullion.reports.compare;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;

import dev.mullion.reports.Text;
import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.runs.Redaction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Names results briefly, with the package or the mode only where two would look alike. */
final class Labels {
  private final Map<String, Set<String>> fullNames;
  private final Map<String, Set<String>> modes;
  private final Map<ResultKey, String> labels = new HashMap<>();

  Labels(List<ResultKey> keys) {
    fullNames =
        keys.stream()
            .collect(groupingBy(ResultKey::shortName, mapping(ResultKey::benchmark, toSet())));
    modes =
        keys.stream().collect(groupingBy(ResultKey::benchmark, mapping(ResultKey::mode, toSet())));
    Map<String, Integer> uses = new HashMap<>();
    for (ResultKey key : keys) {
      // Results that differ only in what was redacted must stay apart.
      String label = redacted(key);
      int use = uses.merge(label, 1, Integer::sum);
      labels.put(key, use == 1 ? label : label + " #" + use);
    }
  }

  String of(ResultKey key) {
    return requireNonNull(labels.get(key));
  }

  private String redacted(ResultKey key) {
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
