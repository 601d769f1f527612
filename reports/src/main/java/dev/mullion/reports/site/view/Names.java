package dev.mullion.reports.site.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mullion.reports.Json;
import dev.mullion.reports.jmh.ResultKey;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;

/** Names for files and links. A name stays the same from one rendering to the next. */
public final class Names {
  private static final Pattern SAFE = Pattern.compile("\\w[\\w.-]{0,150}");

  private Names() {}

  /** The text if it is safe in a file name, a URL and a shell, or else a digest of it. */
  public static String slug(String text) {
    return SAFE.matcher(text).matches() ? text : digest(text);
  }

  public static String slug(ResultKey key) {
    return digest(Json.text(List.of(key.benchmark(), key.mode(), key.threads(), key.params())));
  }

  /** A result's name. It gives the mode unless that is average time. */
  public static String label(ResultKey key) {
    return key.label() + (key.mode().equals("avgt") ? "" : " [" + key.mode() + "]");
  }

  private static String digest(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString().replace("-", "").substring(16);
  }
}
