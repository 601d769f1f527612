package dev.mullion.contract;

/** The kinds of storage. */
enum Kind {
  HEAP,
  /** The library's own array, of another element type. */
  REINTERPRETED,
  POOLED,
  STRICT,
  CONSTANT,
  ZERO_PAGE,
  FOREIGN,
  FOREIGN_HEAP,
  BORROWED,
  MAPPED;

  boolean isCounted() {
    return this != CONSTANT && this != ZERO_PAGE;
  }

  boolean isWritable() {
    return isOwnArray() || isPooled();
  }

  boolean isOwnArray() {
    return this == HEAP || this == REINTERPRETED;
  }

  boolean isPooled() {
    return this == POOLED || this == STRICT;
  }
}
