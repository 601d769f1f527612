package dev.mullion.model;

/** The kinds of storage. */
enum Kind {
  HEAP,
  LARGE_ZEROED,
  POOLED,
  STRICT,
  CONSTANT,
  ZERO_PAGE,
  FOREIGN,
  BORROWED,
  MAPPED;

  boolean isCounted() {
    return this != CONSTANT && this != ZERO_PAGE;
  }

  boolean isWritable() {
    return isOwnArray() || this == POOLED || this == STRICT;
  }

  boolean isOwnArray() {
    return this == HEAP || this == LARGE_ZEROED;
  }

  boolean isFreedAtLastClose() {
    return this == STRICT || this == MAPPED;
  }
}
