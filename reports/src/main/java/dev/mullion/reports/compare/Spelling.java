package dev.mullion.reports.compare;

import static java.util.stream.Collectors.groupingBy;

import dev.mullion.reports.jmh.ResultKey;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Recognises parameters that have been through CSV, which cannot tell an empty one from none, or
 * through a spreadsheet, which makes {@code 0.50} into {@code 0,5} and {@code true} into {@code
 * TRUE}.
 */
final class Spelling {
  private static final Pattern NUMBER =
      Pattern.compile("-?\\d{1,30}([.,]\\d{1,30})?(e[+-]?\\d{1,3})?");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\h_-]");

  private Spelling() {}

  /** Each key of the base that is the only one to look like just one of the head, with that one. */
  static Map<ResultKey, ResultKey> pairs(List<ResultKey> base, List<ResultKey> head) {
    Map<ResultKey, List<ResultKey>> heads = head.stream().collect(groupingBy(Spelling::plain));
    Map<ResultKey, ResultKey> pairs = new HashMap<>();
    base.stream()
        .collect(groupingBy(Spelling::plain))
        .forEach(
            (plain, keys) -> {
              List<ResultKey> alike = heads.getOrDefault(plain, List.of());
              if (keys.size() == 1 && alike.size() == 1) {
                pairs.put(keys.getFirst(), alike.getFirst());
              }
            });
    return pairs;
  }

  private static ResultKey plain(ResultKey key) {
    Map<String, String> params = new HashMap<>();
    key.params()
        .forEach(
            (name, value) ->
                params.put(
                    BETWEEN_WORDS.matcher(name.toLowerCase(Locale.ROOT)).replaceAll(""),
                    plain(value)));
    params.values().removeIf(String::isEmpty);
    return new ResultKey(key.benchmark(), key.mode(), key.threads(), params);
  }

  private static String plain(String value) {
    String text = value.strip().toLowerCase(Locale.ROOT);
    return NUMBER.matcher(text).matches()
        ? new BigDecimal(text.replace(',', '.')).stripTrailingZeros().toString()
        : text;
  }
}
