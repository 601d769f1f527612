package dev.mullion.ci.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A small cover of the read matrix. Each type is read in each way and at each size, each way is
 * tried at each size and in both JVMs, and each kind of storage comes up in both JVMs.
 */
final class ReadCover {
  static final String BORROWED = "BORROWED";

  private static final List<String> TYPES =
      List.of("INT8", "INT16", "INT32", "INT64", "FLOAT32", "FLOAT64");
  private static final List<String> SIZES = List.of("8", "1024", "20000000");
  private static final List<List<String>> WAYS =
      List.of(
          List.of("GET_INT", "STREAM", "SEGMENT"),
          List.of("GET_LONG", "ITERATOR"),
          List.of("UNTIL_LENGTH", "COPY_TO"));

  /** In an order that gives ZERO only sizes that fit the zero page. */
  private static final List<String> STORAGE =
      List.of(
          "CONSTANT",
          "HEAP",
          "POOLED",
          "ZERO",
          "VIEW",
          "MAPPED",
          BORROWED,
          "FOREIGN_HEAP",
          "FOREIGN");

  /** One array and its buffer, read in a few ways. */
  record Cell(String type, String values, String storage, String jvm, List<String> ways) {
    boolean includes(Benchmark benchmark) {
      return !benchmark.name().endsWith(storage.equals(BORROWED) ? ".mullion" : ".mullionBorrowed");
    }

    Map<String, List<String>> params() {
      return Map.of(
          "type", List.of(type),
          "values", List.of(values),
          "storage", List.of(storage),
          "jvm", List.of(jvm),
          "way", ways);
    }
  }

  private ReadCover() {}

  static List<Cell> cells() {
    List<Cell> cells = new ArrayList<>();
    for (int type = 0; type < TYPES.size(); type++) {
      for (int size = 0; size < SIZES.size(); size++) {
        // The cells go through the kinds of storage twice, and the two JVMs take turns.
        int cell = cells.size();
        cells.add(
            new Cell(
                TYPES.get(type),
                SIZES.get(size),
                STORAGE.get(cell % STORAGE.size()),
                cell % 2 == 0 ? "CLEAN" : "POLLUTED",
                WAYS.get((type + size) % WAYS.size())));
      }
    }
    return cells;
  }
}
