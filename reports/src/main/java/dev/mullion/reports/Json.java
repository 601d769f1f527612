package dev.mullion.reports;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads and writes records as JSON. Unknown fields are ignored, so that formats can grow. */
public final class Json {
  private static final int MAX_DEPTH = 64;
  private static final int MAX_STRING = 1 << 20;

  private Json() {}

  /** A mapper takes a noticeable time to start, which a caller that only streams need not pay. */
  private static final class Lazy {
    static final ObjectMapper MAPPER =
        JsonMapper.builder(factory())
            .addModule(new JavaTimeModule())
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();
  }

  /** The one mapper. Do not configure it. */
  public static ObjectMapper mapper() {
    return Lazy.MAPPER;
  }

  /** Makes streaming parsers that keep the limits on nesting and on the length of a string. */
  public static JsonFactory factory() {
    return JsonFactory.builder()
        .streamReadConstraints(
            StreamReadConstraints.builder()
                .maxNestingDepth(MAX_DEPTH)
                .maxStringLength(MAX_STRING)
                .build())
        .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
        .build();
  }

  /** Reads a file, or fails with its name, the line and the cause. */
  public static <T> T read(Path file, Class<T> type) {
    try (InputStream in = Files.newInputStream(file)) {
      T value = mapper().readValue(in, type);
      if (value == null) {
        throw new Failure(file + " holds only null");
      }
      return value;
    } catch (JsonProcessingException e) {
      throw new Failure(file + problem(e), e);
    } catch (IOException e) {
      throw Failure.of("cannot read " + file, e);
    }
  }

  /** Writes a file, indented. */
  public static void write(Path file, Object value) {
    try {
      Files.writeString(
          file, mapper().writerWithDefaultPrettyPrinter().writeValueAsString(value) + "\n");
    } catch (IOException e) {
      throw Failure.of("cannot write " + file, e);
    }
  }

  /** The value as JSON on one line. */
  public static String text(Object value) {
    try {
      return mapper().writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException("cannot be written as JSON: " + value.getClass(), e);
    }
  }

  /** What is wrong and where, worded to follow a file's name. */
  public static String problem(JsonProcessingException e) {
    JsonLocation at = e.getLocation();
    String where = at == null || at.getLineNr() < 1 ? ": " : ", line " + at.getLineNr() + ": ";
    String message = String.valueOf(e.getOriginalMessage());
    if (e instanceof StreamConstraintsException) {
      return where + "past a limit: " + message.replaceFirst(", from `.*`", "");
    }
    // Jackson has no one type for the end of input.
    if (e instanceof JsonEOFException || message.startsWith("Unexpected end-of-input")) {
      return where + "the JSON is cut off";
    }
    return where + "bad JSON: " + Text.shortened(message.lines().findFirst().orElse(""), 160);
  }
}
