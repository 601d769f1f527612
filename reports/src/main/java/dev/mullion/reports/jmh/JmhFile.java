package dev.mullion.reports.jmh;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Json;
import dev.mullion.reports.Units;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;

/** Reads a JMH result file: JSON of any version, CSV or SCSV, told apart by content. */
public final class JmhFile {
  static final List<String> MODES = List.of("thrpt", "avgt", "sample", "ss");

  static final long MAX_BYTES = 1L << 30;
  static final int MAX_RESULTS = 200_000;

  /** How far into a file its header may be. */
  private static final int START = 1 << 16;

  /** A title above a table may open a bracket too, but a word follows it. */
  private static final Pattern JSON_START = Pattern.compile("\\s*+(\\{|\\[(?!\\w))");

  private JmhFile() {}

  /**
   * The file's results, in its order; at least one, and no two with one key.
   *
   * @throws Failure naming the file, the line and the cause
   */
  public static List<JmhResult> read(Path file) {
    List<JmhResult> results = readAny(file);
    if (results.isEmpty()) {
      throw new Failure(
          file + " has no results; run JMH with -foe true to see whether its benchmarks throw");
    }
    return results;
  }

  private static List<JmhResult> readAny(Path file) {
    try (Reader text = new BufferedReader(open(file))) {
      text.mark(START);
      char[] buffer = new char[START];
      String start = new String(buffer, 0, IOUtils.read(text, buffer));
      text.reset();
      if (start.isBlank() && start.length() < START) {
        throw new Failure(file + " is empty; JMH fills it only when a run ends");
      }
      if (JSON_START.matcher(start).lookingAt()) {
        return JsonResults.read(file, text);
      }
      return CsvResults.read(
          file,
          text,
          CsvResults.Header.find(start)
              .orElseThrow(
                  () ->
                      new Failure(
                          file
                              + " is not a JMH result file: it is not JSON, and has no CSV header"
                              + " with Benchmark and Mode; write one with -rf json")));
    } catch (JsonProcessingException e) {
      throw new Failure(file + Json.problem(e) + "; repair it, or run JMH again", e);
    } catch (IOException e) {
      throw Failure.of("cannot read " + file, e);
    }
  }

  /** UTF-8, or what a byte order mark says. */
  private static Reader open(Path file) throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new Failure(
          "%s is larger than the limit of %s; split it".formatted(file, Units.bytes(MAX_BYTES)));
    }
    return XmlStreamReader.builder().setPath(file).get();
  }

  static void checkCount(Path file, int results) {
    if (results > MAX_RESULTS) {
      throw new Failure(
          "%s has more than the limit of %s results; split it"
              .formatted(file, Units.count(MAX_RESULTS)));
    }
  }
}
