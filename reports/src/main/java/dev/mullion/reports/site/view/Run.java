package dev.mullion.reports.site.view;

import dev.mullion.reports.runs.RunRecord;
import dev.mullion.reports.runs.Source;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A run as the site names it: a stored run with its shards merged, or a plain JMH file.
 *
 * @param machine names the series in which its timings are comparable
 * @param record null for a plain file
 * @param shards into how many shards the job was cut
 */
public record Run(
    String id,
    Instant time,
    String machine,
    @Nullable RunRecord record,
    int shards,
    List<Integer> missingShards) {
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm 'UTC'", Locale.ROOT).withZone(ZoneOffset.UTC);

  public String slug() {
    return Names.slug(id);
  }

  /** The folder of its page, its data and its flame graphs, from the site's root. */
  public String folder() {
    return "run/" + slug() + "/";
  }

  public String page() {
    return folder() + "index.html";
  }

  public String date() {
    return DATE.format(time);
  }

  public @Nullable Source source() {
    return record == null ? null : record.source();
  }

  /** What was measured: a commit, or the file's name. */
  public String code() {
    Source source = source();
    if (source == null) {
      return record == null ? id : "no commit";
    }
    return source.shortCommit() + (source.dirty() ? " + edits" : "");
  }

  public String subject() {
    Source source = source();
    return source == null ? "" : source.subject();
  }

  /** As in {@code stress (tough, 3 of 4 shards)}. */
  public String job() {
    if (record == null) {
      return "JMH file";
    }
    String present = isWhole() ? "" : shards - missingShards.size() + " of ";
    String cut = shards == 1 ? "" : ", " + present + shards + " shards";
    return record.command() + " (" + record.preset() + cut + ")";
  }

  public boolean isWhole() {
    return missingShards.isEmpty();
  }

  public String label() {
    return code() + " · " + job() + " · " + date();
  }

  /** Whether it is less than two weeks older than another run. */
  public boolean isRecentAt(Run newest) {
    return time.isAfter(newest.time.minus(Duration.ofDays(14)));
  }

  /** Whether both are known to be of the same code. Two edited trees may differ. */
  public boolean sameCodeAs(Run other) {
    Source source = source();
    return equals(other) || (source != null && !source.dirty() && source.equals(other.source()));
  }
}
