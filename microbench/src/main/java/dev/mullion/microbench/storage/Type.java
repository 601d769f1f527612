package dev.mullion.microbench.storage;

/** Names an {@link Element} in a benchmark's parameters. */
public enum Type {
  INT8,
  INT16,
  INT32,
  INT64,
  FLOAT32,
  FLOAT64;

  public Element<?, ?> element() {
    return switch (this) {
      case INT8 -> new Int8s();
      case INT16 -> new Int16s();
      case INT32 -> new Int32s();
      case INT64 -> new Int64s();
      case FLOAT32 -> new Float32s();
      case FLOAT64 -> new Float64s();
    };
  }
}
