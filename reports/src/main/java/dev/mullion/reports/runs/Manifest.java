package dev.mullion.reports.runs;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A run's {@code run.json}. It lists the run's files, so that a partial copy is seen as one. */
final class Manifest {
  static final String NAME = "run.json";
  static final int FORMAT = 1;

  private static final Pattern INSIDE_THE_RUN = Pattern.compile("(profiles/)?[^/\\\\\\x00]+");

  private Manifest() {}

  static void write(Path folder, RunRecord record, List<String> files) {
    ObjectNode json = Json.mapper().createObjectNode().put("format", FORMAT);
    json.setAll(Json.mapper().<ObjectNode>valueToTree(record));
    json.set("files", Json.mapper().valueToTree(files));
    Json.write(folder.resolve(NAME), Redaction.apply(json));
  }

  /** Reads the run in a folder, or throws a {@link Failure} that says why it is not a whole run. */
  static StoredRun read(Path folder) {
    if (!Files.isRegularFile(folder.resolve(NAME))) {
      throw damaged(NAME + " is missing");
    }
    try {
      JsonNode json = Redaction.apply(Json.mapper().readTree(folder.resolve(NAME).toFile()));
      checkFormat(json.path("format"));
      RunRecord record = Json.mapper().treeToValue(json, RunRecord.class);
      if (!json.path("files").isArray()) {
        throw damaged(NAME + " does not list the run's files");
      }
      List<String> files = json.path("files").valueStream().map(JsonNode::asText).toList();
      files.forEach(file -> checkPresent(folder, file));
      return new StoredRun(folder, record, files);
    } catch (ValueInstantiationException e) {
      throw damaged(NAME + ": " + (e.getCause() == null ? e : e.getCause()).getMessage());
    } catch (JsonProcessingException e) {
      throw damaged(NAME + Json.problem(e));
    } catch (IOException e) {
      throw damaged(NAME + " cannot be read: " + e.getMessage());
    }
  }

  private static void checkFormat(JsonNode format) {
    if (!format.isIntegralNumber() || format.asDouble() < 1) {
      throw damaged(NAME + " has no format version");
    }
    if (format.asDouble() > FORMAT) {
      throw new Failure(
          "it has format %s and this release reads format %d; it is left intact for a newer Mullion"
              .formatted(format, FORMAT));
    }
  }

  private static void checkPresent(Path folder, String file) {
    // Links are refused: publishing a copied-in run must not publish what a link points at.
    if (!INSIDE_THE_RUN.matcher(file).matches()
        || Files.isSymbolicLink(folder.resolve("profiles"))
        || !Files.isRegularFile(folder.resolve(file), LinkOption.NOFOLLOW_LINKS)) {
      throw damaged(file + " is missing, or is not a plain file of this run");
    }
  }

  private static Failure damaged(String why) {
    return new Failure("it is damaged: " + why);
  }
}
