package dev.mullion.reports.runs;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.mullion.reports.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes home directories and the values of secret-looking JVM properties from text. */
public final class Redaction {
  private static final String HIDDEN = "***";

  private static final String SECRET_NAME =
      "[^\\s=]{0,200}?(?i:pass|pwd|secret|token|credential|key|auth|private|cookie|signature)"
          + "[^\\s=]{0,200}+=";

  /** One whole JVM argument, as JMH lists them: its value may hold spaces. */
  private static final Pattern SECRET_ARGUMENT =
      Pattern.compile("\\A(-D" + SECRET_NAME + ").+", Pattern.DOTALL);

  /** A property in running text: quoted as a whole, or with a quoted or a bare value. */
  private static final Pattern SECRET_PROPERTY =
      Pattern.compile(
          "(?<=')(-D%1$s)[^'\\n]++|(?<=\")(-D%1$s)[^\"\\n]++|(-D%1$s)(?:\"[^\"\\n]*+\"|'[^'\\n]*+'|\\S++)"
              .formatted(SECRET_NAME));

  /** A secret inside a harmless-looking flag: a URL's login, or an option of a URL or an agent. */
  private static final Pattern SECRET_INSIDE =
      Pattern.compile("(://)[^\\s/'\"]{1,500}(?=@)|([?&;,=]" + SECRET_NAME + ")[^\\s&;,'\"]++");

  private static final Pattern FLAG =
      Pattern.compile("-(?:D|javaagent:|agentlib:|agentpath:)\\S++");

  private static final Pattern HOME = homes(System.getProperty("user.home", ""));

  private Redaction() {}

  /** The text with each home directory as {@code ~}, and each secret as {@code ***}. */
  public static String apply(String text) {
    String result = text;
    if (text.contains("-D") || text.contains("agent")) {
      result = SECRET_ARGUMENT.matcher(result).replaceAll("$1" + HIDDEN);
      result = SECRET_PROPERTY.matcher(result).replaceAll("$1$2$3" + HIDDEN);
      result =
          FLAG.matcher(result)
              .replaceAll(
                  flag ->
                      Matcher.quoteReplacement(
                          SECRET_INSIDE.matcher(flag.group()).replaceAll("$1$2" + HIDDEN)));
    }
    boolean hasPath = text.indexOf('/') >= 0 || text.indexOf('\\') >= 0;
    return hasPath ? HOME.matcher(result).replaceAll("~") : result;
  }

  /** Redacts every string of a JSON tree in place, and returns the tree. */
  public static JsonNode apply(JsonNode json) {
    switch (json) {
      case TextNode text -> {
        return TextNode.valueOf(apply(text.textValue()));
      }
      case ObjectNode object -> object.properties().forEach(p -> p.setValue(apply(p.getValue())));
      case ArrayNode array -> {
        for (int i = 0; i < array.size(); i++) {
          array.set(i, apply(array.get(i)));
        }
      }
      default -> {}
    }
    return json;
  }

  /** Writes a redacted copy of a JSON or HTML file, which may replace the original. */
  public static void copy(Path from, Path to) throws IOException {
    Files.createDirectories(to.toAbsolutePath().resolveSibling(""));
    if (from.toString().endsWith(".json")) {
      Json.write(to, apply(Json.read(from, JsonNode.class)));
    } else {
      Files.writeString(to, apply(Files.readString(from)));
    }
  }

  static boolean canRedact(String file) {
    return file.endsWith(".json") || file.endsWith(".html");
  }

  /** The usual places of home directories on any system, and this user's own wherever it is. */
  private static Pattern homes(String own) {
    String name = "[^\\s/\\\\:;,'\"<>()\\[\\]]++";
    // A name may hold spaces where the rest of the path shows its end.
    String spacedName = "(?:" + name + "(?: " + name + "){1,3}(?=[/\\\\])|" + name + ")";
    return Pattern.compile(
        (own.length() > 1 ? "(?<![\\w.-])" + Pattern.quote(own) + "(?![\\w.-])|" : "")
            + ("(?i:[a-z]:[/\\\\]{1,2}Users[/\\\\]{1,2})" + spacedName)
            + ("|(?:/var|/usr|/export|/mnt/[a-z])?/(?:home|Users)/" + name)
            + "|(?<![\\w.-])(?:/var)?/root(?![\\w.-])");
  }
}
