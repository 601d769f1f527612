package dev.mullion.reports.speed;

import dev.mullion.reports.Units;
import java.util.Locale;

/** How benchmarks' methods and parameters are written for people. */
final class Words {
  private Words() {}

  static String contender(String suite, String method) {
    return switch (method) {
      case "mullion", "mullionLongIndex" -> "Mullion";
      case "mullionBorrowed" -> "Mullion, borrowed";
      case "mullionPooled" -> "Mullion, pooled";
      case "mullionTakenBack" -> "Mullion, taken back with tryMutable";
      case "netty" -> "Netty";
      case "nettyLargeChunks" -> "Netty, pooled in 512 MiB chunks";
      case "arrow" -> "Arrow";
      case "agrona" -> "Agrona";
      case "arena" -> "confined Arena";
      case "floor" -> "CPU floor";
      case "held" -> "System.arraycopy between two atomic operations";
      case "heapCopy" -> "heap copy";
      case "ranges" -> "long[] in uncounted ranges";
      case "malloc" -> "malloc and copy";
      case "freshRaised" -> "fresh, thresholds raised";
      case "bare" -> bare(suite);
      default -> method;
    };
  }

  private static String bare(String suite) {
    return switch (suite) {
      case "VectorSum" -> "bare segment";
      case "LargePage" -> "bare copy";
      case "CopyOnWrite" -> "Arrays.copyOf";
      case "Equals" -> "Arrays.equals";
      case "CopyTo", "AddAll" -> "System.arraycopy";
      case "Reads" -> "array";
      default -> "long[]";
    };
  }

  static String value(String param, String value) {
    if (value.matches("\\d{1,18}")) {
      long number = Long.parseLong(value);
      return switch (param) {
        case "bytes", "pageBytes" -> size(number);
        case "chunkRows" -> Units.count((double) number) + " rows a chunk";
        case "values" -> Units.count((double) number) + " values";
        case "bits" -> number + "-bit sum";
        default -> param + "=" + value;
      };
    }
    return switch (value) {
      case "GET_INT" -> "get(int)";
      case "GET_LONG" -> "get(long)";
      case "UNTIL_LENGTH" -> "i < length()";
      case "COPY_TO" -> "copyTo";
      default -> value.toLowerCase(Locale.ROOT).replace('_', ' ');
    };
  }

  private static String size(long bytes) {
    return bytes > 0 && bytes % 100_000 == 0
        ? (double) bytes / 1e6 + " MB"
        : Units.bytes((double) bytes).replaceFirst("\\.0+ ", " ");
  }
}
