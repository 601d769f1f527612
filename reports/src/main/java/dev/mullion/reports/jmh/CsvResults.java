package dev.mullion.reports.jmh;

import dev.mullion.reports.Failure;
import dev.mullion.reports.Text;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;

/** Reads JMH's CSV and SCSV, as written in any locale or saved again by a spreadsheet. */
final class CsvResults {
  private static final Pattern PARAM = Pattern.compile("(?i)param\\s*:\\s*(.+)");

  /**
   * Where the table starts, below any title.
   *
   * @param offset characters above it
   * @param linesAbove lines above it
   * @param delimiter what separates its cells
   */
  record Header(int offset, long linesAbove, char delimiter) {
    private static final Pattern NAME =
        Pattern.compile("(?i)(?:^|[,;\\t|])[ \"]*+(benchmark|mode)[ \"]*+(?=([,;\\t|])|$)");

    static Optional<Header> find(String start) {
      int offset = 0;
      long above = 0;
      for (String line : start.splitWithDelimiters("\r\n|\n|\r", -1)) {
        if (line.equals("\r\n") || line.equals("\n") || line.equals("\r")) {
          above++;
        } else {
          Matcher name = NAME.matcher(line);
          if (name.find() && name.group(2) != null) {
            char delimiter = name.group(2).charAt(0);
            if (name.find()) {
              return Optional.of(new Header(offset, above, delimiter));
            }
          }
        }
        offset += line.length();
      }
      return Optional.empty();
    }
  }

  /** A row, whose score waits until the file's decimal mark is known. */
  private record Row(long line, ResultKey key, String label, String score, String unit) {}

  private final Path file;
  private final Header header;
  private final Map<String, Integer> columns = new HashMap<>();
  private final Map<String, Integer> params = new HashMap<>();
  private final List<Row> rows = new ArrayList<>();
  private Optional<Character> decimalMark = Optional.empty();
  private List<String> names = List.of();
  private int primaries;
  private long line;

  private CsvResults(Path file, Header header) {
    this.file = file;
    this.header = header;
  }

  static List<JmhResult> read(Path file, Reader text, Header header) throws IOException {
    IOUtils.skipFully(text, header.offset());
    var table = new CsvResults(file, header);
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(header.delimiter())
            .setIgnoreSurroundingSpaces(true)
            .get();
    try (CSVParser parser = format.parse(text)) {
      for (CSVRecord record : parser) {
        table.line = header.linesAbove() + parser.getCurrentLineNumber();
        table.add(record.toList());
      }
    } catch (UncheckedIOException e) {
      throw table.wrong(
          table.line + 1, "a quoted cell is cut off or malformed; repair it, or run JMH again");
    }
    return table.results();
  }

  private void add(List<String> cells) {
    if (names.isEmpty()) {
      readHeader(cells);
    } else if (!cells.equals(names) && !cells.stream().allMatch(String::isBlank)) {
      rows.add(row(cells));
    }
  }

  private void readHeader(List<String> cells) {
    names = cells;
    for (int i = 0; i < cells.size(); i++) {
      String name = cells.get(i).strip();
      Matcher param = PARAM.matcher(name);
      if (param.matches()) {
        params.put(param.group(1), i);
      } else {
        // The first versions called the score "Mean", and JMH's text output calls the unit "Units".
        String column =
            name.toLowerCase(Locale.ROOT).replace("mean", "score").replace("units", "unit");
        columns.putIfAbsent(column.contains("error") ? "error" : column, i);
      }
    }
    for (String column : List.of("benchmark", "mode", "threads", "score", "unit")) {
      if (!columns.containsKey(column)) {
        throw wrong(line, "the header has no " + column + " column; write the file with -rf csv");
      }
    }
  }

  private Row row(List<String> cells) {
    if (cells.stream().skip(names.size()).anyMatch(cell -> !cell.isBlank())) {
      throw wrong(
          line, "more cells than the header has; put quotes round any that hold the separator");
    }
    if (params.values().stream().anyMatch(column -> column >= cells.size())) {
      throw wrong(
          line,
          "fewer cells than the header has, so the row may be cut off; complete or remove it");
    }
    Map<String, String> values = new HashMap<>();
    params.forEach((name, column) -> values.put(name, cells.get(column)));
    // An empty cell stands for a parameter that this benchmark does not have.
    values.values().removeIf(String::isEmpty);
    String[] name = required(cells, "benchmark").split(":", 2);
    String mode = required(cells, "mode").toLowerCase(Locale.ROOT);
    if (!JmhFile.MODES.contains(mode)) {
      throw notA("mode, such as avgt", line, mode);
    }
    String threads = required(cells, "threads");
    var key =
        new ResultKey(
            name[0],
            mode,
            Numbers.threads(threads).orElseThrow(() -> notA("count of threads", line, threads)),
            values);
    String score = required(cells, "score");
    decimalMark =
        decimalMark
            .or(() -> Numbers.decimalMark(score))
            .or(() -> Numbers.decimalMark(cell(cells, "error")));
    if (name.length == 1) {
      JmhFile.checkCount(file, ++primaries);
      return new Row(line, key, "", score, required(cells, "unit"));
    }
    return new Row(line, key, JmhResult.secondaryName(name[1]), score, cell(cells, "unit"));
  }

  private List<JmhResult> results() {
    Map<ResultKey, Metric> primary = new LinkedHashMap<>();
    Map<ResultKey, Map<String, Metric>> secondary = new HashMap<>();
    for (Row row : rows) {
      Metric metric = Metric.ofScore(score(row), row.unit());
      if (!row.label().isEmpty()) {
        secondary.computeIfAbsent(row.key(), _ -> new HashMap<>()).put(row.label(), metric);
      } else if (primary.put(row.key(), metric) != null) {
        throw wrong(row.line(), row.key().label() + " is there twice; keep one");
      }
    }
    List<JmhResult> results = new ArrayList<>();
    primary.forEach(
        (key, metric) ->
            results.add(
                new JmhResult(key, Setup.UNKNOWN, metric, secondary.getOrDefault(key, Map.of()))));
    return results;
  }

  private double score(Row row) {
    char usual = header.delimiter() == ';' ? ',' : '.';
    if (decimalMark.isEmpty()
        && Numbers.isAmbiguous(row.score())
        && row.score().indexOf(usual) < 0) {
      throw wrong(
          row.line(),
          "in %s the mark could stand for decimals or for thousands; save the scores without grouping and with six decimals"
              .formatted(row.score()));
    }
    return Numbers.parse(row.score(), decimalMark.orElse(usual))
        .orElseThrow(() -> notA("number in this file's style", row.line(), row.score()));
  }

  private String cell(List<String> cells, String column) {
    int index = columns.getOrDefault(column, cells.size());
    return index < cells.size() ? cells.get(index).strip() : "";
  }

  private String required(List<String> cells, String column) {
    String cell = cell(cells, column);
    if (cell.isEmpty()) {
      throw wrong(
          line, "the row has no " + column + ", so it may be cut off; complete or remove it");
    }
    return cell;
  }

  private Failure notA(String kind, long at, String cell) {
    return wrong(at, "\"%s\" is not a %s; correct it".formatted(Text.shortened(cell, 40), kind));
  }

  private Failure wrong(long at, String problem) {
    return new Failure(file + ", line " + at + ": " + problem);
  }
}
