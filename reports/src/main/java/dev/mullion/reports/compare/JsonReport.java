package dev.mullion.reports.compare;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.mullion.reports.Json;
import dev.mullion.reports.jmh.Forks;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A comparison for programs, in format 1. What is unknown is null, never NaN. */
public final class JsonReport {
  private static final int FORMAT = 1;

  private final JsonGenerator json;

  private JsonReport(JsonGenerator json) {
    this.json = json;
  }

  public static String of(Comparison comparison, @Nullable Gate gate) {
    var text = new StringWriter();
    try (JsonGenerator json = Json.factory().createGenerator(text).useDefaultPrettyPrinter()) {
      new JsonReport(json).write(comparison, gate);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
  }

  private void write(Comparison comparison, @Nullable Gate gate) throws IOException {
    json.writeStartObject();
    json.writeNumberField("format", FORMAT);
    json.writeStringField("base", comparison.base());
    json.writeStringField("head", comparison.head());
    json.writeStringField("test", comparison.rules().paired() ? "paired" : "welch");
    json.writeNumberField("margin", comparison.rules().margin());
    notes("caveats", comparison.caveats());
    if (gate != null) {
      json.writeObjectFieldStart("gate");
      json.writeStringField("outcome", gate.outcome().label());
      json.writeStringField("reason", gate.reason().text());
      notes("blindSpots", gate.blindSpots());
      json.writeEndObject();
    }
    json.writeArrayFieldStart("results");
    for (Change change : comparison.changes()) {
      result(change);
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void result(Change change) throws IOException {
    json.writeStartObject();
    json.writeStringField("benchmark", change.key().benchmark());
    json.writeStringField("mode", change.key().mode());
    json.writeNumberField("threads", change.key().threads());
    json.writeObjectFieldStart("params");
    for (Map.Entry<String, String> param : change.key().params().entrySet()) {
      json.writeStringField(param.getKey(), param.getValue());
    }
    json.writeEndObject();
    json.writeBooleanField("regressed", change.regressed());
    if (!change.problem().isEmpty()) {
      json.writeStringField("problem", change.problem());
    }
    difference(change.time());
    for (Difference other : change.differences().subList(1, change.differences().size())) {
      json.writeObjectFieldStart(other.measure().label());
      difference(other);
      json.writeEndObject();
    }
    json.writeEndObject();
  }

  private void difference(Difference difference) throws IOException {
    Measure measure = difference.measure();
    json.writeStringField("verdict", difference.verdict().label());
    number(measure == Measure.ALLOCATION ? "addedBytes" : "costRatio", difference.change());
    Interval interval = difference.interval();
    json.writeFieldName("interval");
    if (interval == null) {
      json.writeNull();
    } else {
      json.writeArray(new double[] {interval.low(), interval.high()}, 0, 2);
    }
    if (difference.forksNeeded() > 0) {
      json.writeNumberField("forksNeeded", difference.forksNeeded());
    }
    number("detectable", difference.detectable());
    side("base", measure, difference.base());
    side("head", measure, difference.head());
  }

  private void side(String side, Measure measure, Forks forks) throws IOException {
    number(side, measure.amount(forks));
    json.writeFieldName(side + "Forks");
    json.writeArray(forks.toArray(), 0, forks.size());
  }

  private void number(String name, double value) throws IOException {
    if (Double.isFinite(value)) {
      json.writeNumberField(name, value);
    } else {
      json.writeNullField(name);
    }
  }

  private void notes(String name, List<Note> notes) throws IOException {
    json.writeArrayFieldStart(name);
    for (Note note : notes) {
      json.writeString(note.text());
    }
    json.writeEndArray();
  }
}
