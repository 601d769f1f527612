package dev.mullion.ci.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads one of callgrind's dumps, written without compression of names. */
final class CallgrindDump {
  private CallgrindDump() {}

  /** Each function's own instructions, added up. */
  static Costs read(Path file) throws IOException {
    Costs costs = Costs.NONE;
    List<String> function = List.of();
    boolean call = false;
    for (String line : Files.readAllLines(file, StandardCharsets.ISO_8859_1)) {
      if (line.startsWith("fn=")) {
        function = List.of(line.substring("fn=".length()));
      } else if (line.startsWith("calls=")) {
        call = true;
      } else if (!line.isEmpty() && Character.isDigit(line.charAt(0))) {
        // After "calls=" comes the callee's cost, which is also listed under the callee.
        int space = line.indexOf(' ');
        if (!call && space > 0) {
          costs = costs.plus(Costs.of(function, Long.parseLong(line.substring(space + 1).strip())));
        }
        call = false;
      }
    }
    return costs;
  }
}
