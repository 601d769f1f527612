package dev.mullion.reports.site;

import dev.mullion.reports.Failure;
import dev.mullion.reports.jmh.JmhFile;
import dev.mullion.reports.jmh.JmhResult;
import dev.mullion.reports.runs.Redaction;
import dev.mullion.reports.runs.RunFile;
import dev.mullion.reports.runs.RunStore;
import dev.mullion.reports.runs.RunStore.Skipped;
import dev.mullion.reports.runs.Shards;
import dev.mullion.reports.runs.StoredRun;
import dev.mullion.reports.site.view.Results;
import dev.mullion.reports.site.view.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What a site is made from. Runs are read on demand, so that all need not fit in memory. */
final class Inputs {
  /** A run that may be read more than once. It reads as empty if it is damaged. */
  record Input(String id, Supplier<Optional<Results>> read) {}

  private final Map<String, StoredRun> stored = new LinkedHashMap<>();
  private final List<Results> files = new ArrayList<>();
  private final Set<String> fileIds = new HashSet<>();
  private final Map<String, String> skipped = new ConcurrentSkipListMap<>();

  /** Adds a JMH file, a stored run's folder or a folder of stored runs. */
  void add(Path path) {
    if (!Files.isDirectory(path)) {
      addFile(path);
    } else if (StoredRun.isRunFolder(path) || holdsResults(path)) {
      add(RunStore.list(List.of(path)));
    } else {
      add(new RunStore(path).list());
    }
  }

  /** Tells a run that has lost its record from a folder of runs. */
  private static boolean holdsResults(Path folder) {
    return Stream.of(RunFile.values()).anyMatch(it -> Files.exists(folder.resolve(it.fileName())));
  }

  void add(RunStore.Listing listing) {
    listing.skipped().forEach(run -> skip(run.id(), run.reason()));
    for (StoredRun run : listing.runs()) {
      StoredRun other = stored.putIfAbsent(run.id(), run);
      if (other != null && !other.record().equals(run.record())) {
        throw new Failure(
            "%s and %s are different runs with one name; rename one"
                .formatted(other.folder(), run.folder()));
      }
    }
  }

  private void addFile(Path file) {
    List<JmhResult> results = StoredResults.redacted(JmhFile.read(file));
    String name = String.valueOf(file.getFileName());
    String id = name;
    for (int copy = 2; !fileIds.add(id) || stored.containsKey(id); copy++) {
      id = name + " (" + copy + ")";
    }
    String jdk = results.getFirst().setup().jdk();
    String machine = "Unknown machine" + (jdk.isEmpty() ? "" : ", JDK " + Redaction.apply(jdk));
    Instant time = Instant.ofEpochMilli(file.toFile().lastModified());
    Run run = new Run(id, time, machine, null, 1, List.of());
    files.add(new Results(run, null, null, null, results, List.of(), List.of(), new TreeMap<>()));
  }

  /** Stored runs by time, then files in the order given. */
  List<Input> runs() {
    List<StoredRun> byTime =
        stored.values().stream().sorted(Comparator.comparing(run -> run.record().time())).toList();
    List<Input> runs = new ArrayList<>();
    for (Shards shards : Shards.group(byTime)) {
      runs.add(
          new Input(shards.parts().getFirst().id(), () -> StoredResults.read(shards, this::skip)));
    }
    for (Results file : files) {
      runs.add(new Input(file.run().id(), () -> Optional.of(file)));
    }
    return runs;
  }

  boolean onlyFiles() {
    return stored.isEmpty();
  }

  void skip(String id, String reason) {
    skipped.put(id, Redaction.apply(reason));
  }

  List<Skipped> skipped() {
    return skipped.entrySet().stream().map(e -> new Skipped(e.getKey(), e.getValue())).toList();
  }
}
