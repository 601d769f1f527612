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
          run.command(), run.preset(), run.source(), on.cpu(), on.jdk(), shardPart(run, 1));
    }
  }

  /** Groups runs that come oldest first. A shard that is run again starts a new group. */
  public static List<Shards> group(List<StoredRun> runs) {
    List<List<StoredRun>> groups = new ArrayList<>();
    Map<Job, List<StoredRun>> open = new HashMap<>();
    for (StoredRun run : runs) {
      Job job = Job.of(run.record());
      List<StoredRun> group = open.get(job);
      if (group == null || new Shards(group).has(shardPart(run.record(), 0))) {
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
    return shardPart(parts.getFirst().record(), 1);
  }

  /** The numbers of the job's shards that are not here. */
  public List<Integer> missing() {
    return IntStream.rangeClosed(1, count()).filter(shard -> !has(shard)).boxed().toList();
  }

  private boolean has(int shard) {
    return parts.stream().anyMatch(part -> shardPart(part.record(), 0) == shard);
  }

  /** The I or the N of {@code I/N}. A whole run is shard 1 of 1. */
  private static int shardPart(RunRecord run, int part) {
    return run.shard() == null ? 1 : Integer.parseInt(run.shard().split("/", -1)[part]);
  }
}
