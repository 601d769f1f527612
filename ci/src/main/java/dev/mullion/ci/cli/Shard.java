package dev.mullion.ci.cli;

import dev.mullion.reports.Failure;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** One of {@code count} disjoint parts of a job, as in {@code --shard 2/4}. They count from 1. */
public record Shard(int index, int count) {
  private static final Pattern FORM = Pattern.compile("(\\d{1,4})/(\\d{1,4})");

  /**
   * Deals the items out in turn. Every shard must be given them in the same order.
   *
   * @throws Failure if none is left for this shard
   */
  public <T> List<T> select(List<T> items) {
    if (items.size() < index) {
      throw new Failure(
          "Shard %s is empty, as the selection splits only %d ways. Use fewer shards."
              .formatted(this, items.size()));
    }
    return IntStream.iterate(index - 1, i -> i < items.size(), i -> i + count)
        .mapToObj(items::get)
        .toList();
  }

  @Override
  public String toString() {
    return index + "/" + count;
  }

  /** For picocli's {@code converter}. */
  public static final class Converter implements ITypeConverter<Shard> {
    @Override
    public Shard convert(String text) {
      Matcher parts = FORM.matcher(text);
      if (parts.matches()) {
        var shard = new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        if (1 <= shard.index && shard.index <= shard.count) {
          return shard;
        }
      }
      throw new TypeConversionException(
          "'" + text + "' is not I/N with 1 <= I <= N <= 9999, such as 2/4");
    }
  }
}
