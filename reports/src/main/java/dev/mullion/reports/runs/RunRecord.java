package dev.mullion.reports.runs;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What was run, when, on which code and on which machine.
 *
 * @param command the subcommand that made the run, such as {@code stress}
 * @param source null outside a git checkout
 * @param shard {@code I/N}, counting from 1, or null for a whole run
 */
public record RunRecord(
    String command,
    Instant time,
    @Nullable Source source,
    String preset,
    @Nullable String shard,
    Machine machine) {
  public RunRecord {
    requireNonNull(command, "command is missing");
    requireNonNull(time, "time is missing");
    requireNonNull(preset, "preset is missing");
    requireNonNull(machine, "machine is missing");
    if (shard != null && !isShard(shard)) {
      throw new IllegalArgumentException("shard '" + shard + "' is not of the form I/N");
    }
  }

  /** This run's I. A whole run is shard 1 of 1. */
  public int shardNumber() {
    return shard == null ? 1 : part(shard, 0);
  }

  public int shardCount() {
    return shard == null ? 1 : part(shard, 1);
  }

  private static boolean isShard(String text) {
    return text.matches("[1-9]\\d{0,3}/[1-9]\\d{0,3}") && part(text, 0) <= part(text, 1);
  }

  private static int part(String shard, int index) {
    return Integer.parseInt(shard.split("/", -1)[index]);
  }
}
