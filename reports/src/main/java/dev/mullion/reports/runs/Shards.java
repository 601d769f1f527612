package dev.mullion.reports.runs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The stored runs that are shown as one: the shards of one job, or a single run that has none.
 *
 * @param parts never empty; oldest first
 */
public record Shards(List<StoredRun> parts) {
  /** What shards must have in common. */
  private record Job(
      String command, String preset, @Nullable Source source, String cpu, String jdk, int count) {
    static Job of(RunRecord run) {
      Machine on = run.machine();
      return new Job(
          run.command(), run.preset(), run.source(), on.cpu(), on.jdk(), run.shardCount());
    }
  }

  /** Groups runs that come oldest first. A shard that is run again starts a new group. */
  public static List<Shards> group(List<StoredRun> runs) {
    List<List<StoredRun>> groups = new ArrayList<>();
    Map<Job, List<StoredRun>> open = new HashMap<>();
    for (StoredRun run : runs) {
      Job job = Job.of(run.record());
      List<StoredRun> group = open.get(job);
      if (group == null || new Shards(group).has(run.record().shardNumber())) {
        group = new ArrayList<>();
        groups.add(group);
        open.put(job, group);
      }
      group.add(run);
    }
    return groups.stream().map(group -> new Shards(List.copyOf(group))).toList();
  }

  /** Into how many shards the job was cut. */
  public int count() {
    return parts.getFirst().record().shardCount();
  }

  /** The numbers of the job's shards that are not here. */
  public List<Integer> missing() {
    return IntStream.rangeClosed(1, count()).filter(shard -> !has(shard)).boxed().toList();
  }

  private boolean has(int shard) {
    return parts.stream().anyMatch(part -> part.record().shardNumber() == shard);
  }
}
