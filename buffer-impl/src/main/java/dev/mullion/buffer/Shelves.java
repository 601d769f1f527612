package dev.mullion.buffer;

import org.jspecify.annotations.Nullable;

/** Idle pages by size: four sizes to each doubling, and the warmest page first. Not thread-safe. */
final class Shelves {
  static final int ALIGNMENT = 64;

  private final @Nullable Page[] tops = new Page[shelfOf(Element.MAX_BYTES) + 1];

  /** Rounds up to a multiple of the alignment and, above 256 bytes, by less than a quarter. */
  static long pageSizeFor(long bytes) {
    long step = Math.max(ALIGNMENT, Long.highestOneBit(bytes) >> 2);
    return Math.max(ALIGNMENT, (bytes + step - 1) & -step);
  }

  /** The position of the top bit, and the two bits after it. */
  private static int shelfOf(long size) {
    int top = Long.SIZE - 1 - Long.numberOfLeadingZeros(size);
    return top << 2 | (int) ((size << 2 >>> top) & 3);
  }

  void put(Page page) {
    int shelf = shelfOf(page.size);
    page.below = tops[shelf];
    tops[shelf] = page;
  }

  @Nullable Page take(long size) {
    return pop(shelfOf(size));
  }

  /** The page to free for some missing bytes: the smallest that covers them, or the largest. */
  @Nullable Page takeVictim(long missing) {
    int first = shelfOf(pageSizeFor(missing));
    for (int shelf = first; shelf < tops.length; shelf++) {
      if (tops[shelf] != null) {
        return pop(shelf);
      }
    }
    for (int shelf = first - 1; shelf >= 0; shelf--) {
      if (tops[shelf] != null) {
        return pop(shelf);
      }
    }
    return null;
  }

  private @Nullable Page pop(int shelf) {
    Page page = tops[shelf];
    if (page != null) {
      tops[shelf] = page.below;
      page.below = null;
    }
    return page;
  }
}
