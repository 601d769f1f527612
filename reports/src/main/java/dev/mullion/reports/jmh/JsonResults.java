package dev.mullion.reports.jmh;

import static com.fasterxml.jackson.core.JsonToken.END_ARRAY;
import static com.fasterxml.jackson.core.JsonToken.START_ARRAY;
import static com.fasterxml.jackson.core.JsonToken.START_OBJECT;
import static com.fasterxml.jackson.core.JsonToken.VALUE_NULL;
import static com.fasterxml.jackson.core.json.JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Json;
import dev.mullion.reports.Text;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads JMH's JSON as a stream, and keeps one mean a fork. Most of a file is percentiles and
 * histograms, which as a tree would take several times the time and memory.
 */
final class JsonResults {
  private final Path file;
  private final JsonParser json;

  private JsonResults(Path file, JsonParser json) {
    this.file = file;
    this.json = json;
  }

  static List<JmhResult> read(Path file, Reader text) throws IOException {
    // Python writes NaN without quotes when it saves a file again.
    try (JsonParser json =
        Json.factory().createParser(text).enable(ALLOW_NON_NUMERIC_NUMBERS.mappedFeature())) {
      return new JsonResults(file, json).results();
    }
  }

  private List<JmhResult> results() throws IOException {
    List<JmhResult> results = new ArrayList<>();
    Map<ResultKey, Setup> seen = new HashMap<>();
    // Several lists in a row are what `cat` makes of several runs.
    while (json.nextToken() != null) {
      expect(START_ARRAY, "a list of JMH results");
      while (json.nextToken() != END_ARRAY) {
        JmhResult result = result();
        if (!seen.computeIfAbsent(result.key(), _ -> result.setup()).equals(result.setup())) {
          throw wrong(
              result.key().label() + " is there twice, measured in different ways; keep one");
        }
        results.add(result);
        JmhFile.checkCount(file, results.size());
      }
    }
    try {
      return JmhResult.pooled(results);
    } catch (Failure e) {
      throw new Failure(file + ": " + e.getMessage(), e);
    }
  }

  private JmhResult result() throws IOException {
    expect(START_OBJECT, "a JMH result");
    Map<String, String> header = new HashMap<>();
    Map<String, String> params = new HashMap<>();
    Map<String, RawMetric> secondary = new HashMap<>();
    List<String> args = new ArrayList<>();
    RawMetric primary = null;
    for (String field; (field = nextField()) != null; ) {
      switch (field) {
        case "jvmArgs" -> eachItem(() -> args.add(text()));
        case "params" -> eachField(name -> params.put(name, text()));
        case "primaryMetric" -> primary = metric();
        case "secondaryMetrics" ->
            eachField(name -> secondary.put(JmhResult.secondaryName(name), metric()));
        default -> {
          header.put(field, headerValue());
          json.skipChildren();
        }
      }
    }
    var key =
        new ResultKey(
            required(header.get("benchmark"), "benchmark"),
            mode(required(header.get("mode"), "mode")),
            threads(header.getOrDefault("threads", "1")),
            params);
    RawMetric scored = required(primary, "primaryMetric");
    Map<String, Metric> metrics = new HashMap<>();
    secondary.forEach((name, metric) -> metrics.put(name, metric.beside(scored)));
    return new JmhResult(key, setup(header, args), scored.beside(scored), metrics);
  }

  /** As JMH would write it, though another program may have saved 5 as 5.0. */
  private String headerValue() throws IOException {
    if (json.currentToken().isNumeric()) {
      return json.getText().replaceFirst("\\.0$", "");
    }
    return json.currentToken().isScalarValue() ? json.getText().replace('\u00a0', ' ').strip() : "";
  }

  private static Setup setup(Map<String, String> header, List<String> args) {
    return new Setup(
        (header.getOrDefault("jdkVersion", "") + " " + header.getOrDefault("vmName", "")).strip(),
        header.getOrDefault("jmhVersion", ""),
        args,
        header.containsKey("measurementTime")
            ? "warm-up " + phase(header, "warmup") + ", then " + phase(header, "measurement")
            : "",
        nanos(header.getOrDefault("measurementTime", "")));
  }

  private static double nanos(String time) {
    String[] parts = time.split(" ", -1);
    return Numbers.parse(parts[0]).orElse(Double.NaN) * JmhResult.nanosIn(parts[parts.length - 1]);
  }

  private static String phase(Map<String, String> header, String phase) {
    String batch = header.getOrDefault(phase + "BatchSize", "1");
    return header.getOrDefault(phase + "Iterations", "?")
        + " × "
        + header.getOrDefault(phase + "Time", "?")
        + (batch.equals("1") ? "" : " in batches of " + batch);
  }

  /** A fork's measurements, added up. */
  private static final class Sum {
    double total;
    double weight;
    int iterations;
  }

  private record RawMetric(double score, String unit, List<Sum> forks) {
    /** A profiler leaves out an iteration in which it counted nothing, so those are zeroes. */
    Metric beside(RawMetric primary) {
      List<Double> means = new ArrayList<>();
      for (int i = 0; i < forks.size(); i++) {
        Sum fork = forks.get(i);
        int ran = i < primary.forks.size() ? primary.forks.get(i).iterations : 0;
        double weight = fork.weight + Math.max(0, ran - fork.iterations);
        if (weight > 0) {
          means.add(fork.total / weight);
        }
      }
      return means.isEmpty()
          ? Metric.ofScore(score, unit)
          : new Metric(score, unit, new Forks(means));
    }
  }

  private RawMetric metric() throws IOException {
    expect(START_OBJECT, "a metric");
    Double score = null;
    String unit = null;
    List<Sum> forks = new ArrayList<>();
    for (String field; (field = nextField()) != null; ) {
      switch (field) {
        case "score" -> score = number();
        case "scoreUnit" -> unit = text();
        case "rawData", "rawDataHistogram" -> eachItem(() -> forks.add(fork()));
        default -> json.skipChildren();
      }
    }
    return new RawMetric(required(score, "score"), required(unit, "scoreUnit"), forks);
  }

  /** An iteration is a number or, in sample mode, a list of values with their counts. */
  private Sum fork() throws IOException {
    Sum sum = new Sum();
    expect(START_ARRAY, "a fork's list of iterations");
    for (; json.nextToken() != END_ARRAY; sum.iterations++) {
      if (json.hasToken(START_ARRAY)) {
        eachItem(() -> addBucket(sum));
      } else {
        sum.total += number();
        sum.weight++;
      }
    }
    return sum;
  }

  private void addBucket(Sum sum) throws IOException {
    expect(START_ARRAY, "a value and its count");
    json.nextToken();
    double value = number();
    json.nextToken();
    double count = number();
    json.nextToken();
    expect(END_ARRAY, "only a value and its count");
    sum.total += value * count;
    sum.weight += count;
  }

  private double number() throws IOException {
    if (json.currentToken().isNumeric()) {
      return json.getDoubleValue();
    }
    // JavaScript writes null for NaN.
    return json.hasToken(VALUE_NULL)
        ? Double.NaN
        : Numbers.parse(json.getText()).orElseThrow(() -> expected("a number"));
  }

  private String mode(String text) {
    String mode = text.toLowerCase(Locale.ROOT);
    if (!JmhFile.MODES.contains(mode)) {
      throw wrong("\"mode\" is " + Text.shortened(text, 40) + ", not a mode such as avgt");
    }
    return mode;
  }

  private int threads(String text) {
    return Numbers.threads(text)
        .orElseThrow(() -> wrong("\"threads\" is " + Text.shortened(text, 40) + ", not a count"));
  }

  private String text() throws IOException {
    if (!json.currentToken().isScalarValue()) {
      throw expected("text");
    }
    return json.getText();
  }

  /** Moves to the value of the next field that is not null, and names it; null at the end. */
  private @Nullable String nextField() throws IOException {
    String name;
    do {
      name = json.nextFieldName();
    } while (name != null && json.nextToken() == VALUE_NULL);
    return name;
  }

  private interface Item {
    void read() throws IOException;
  }

  private interface Field {
    void read(String name) throws IOException;
  }

  private void eachItem(Item item) throws IOException {
    expect(START_ARRAY, "a list");
    while (json.nextToken() != END_ARRAY) {
      item.read();
    }
  }

  private void eachField(Field field) throws IOException {
    expect(START_OBJECT, "an object");
    for (String name; (name = nextField()) != null; ) {
      field.read(name);
    }
  }

  private void expect(JsonToken token, String what) {
    if (!json.hasToken(token)) {
      throw expected(what);
    }
  }

  private <T> T required(@Nullable T value, String field) {
    if (value == null || value.equals("")) {
      throw wrong("\"" + field + "\" is missing; give a file that JMH wrote with -rf json");
    }
    return value;
  }

  private Failure expected(String what) {
    String path = json.getParsingContext().pathAsPointer().toString();
    return wrong(
        "expected %s%s; give a file that JMH wrote with -rf json"
            .formatted(what, path.isEmpty() ? "" : " at " + Text.shortened(path, 80)));
  }

  private Failure wrong(String problem) {
    return new Failure(file + ", line " + json.currentTokenLocation().getLineNr() + ": " + problem);
  }
}
