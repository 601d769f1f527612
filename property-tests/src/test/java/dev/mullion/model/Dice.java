package dev.mullion.model;

import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;

/** The choices of one step. A roll of zero is always the plainest choice, which shrinking seeks. */
final class Dice {
  static final int SIDES = 10_000;

  /** Negative, or apt to wrap round when added to, multiplied by a width, or cut to an int. */
  private static final List<Long> WILD =
      List.of(
          -1L,
          Long.MIN_VALUE,
          Long.MAX_VALUE,
          Long.MAX_VALUE - 1,
          1L << 61,
          (1L << 62) + 1,
          1L << 32,
          (1L << 32) + 1);

  private final Iterator<Integer> rolls;
  private final SplittableRandom more;

  /** A range of values, which may lie outside whatever it was made for. */
  record Range(long from, long length) {
    boolean isOutside(long size) {
      return from < 0 || length < 0 || from > size || length > size - from;
    }
  }

  Dice(List<Integer> rolls) {
    this.rolls = rolls.iterator();
    this.more = new SplittableRandom(rolls.hashCode());
  }

  int below(long bound) {
    return (int) ((rolls.hasNext() ? rolls.next() : more.nextInt(SIDES)) % bound);
  }

  boolean oneIn(int times) {
    return below(times) == times - 1;
  }

  <T> T among(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  /** Favours the newest, so that a step keeps its target when older steps are shrunk away. */
  <T> T recent(List<T> choices) {
    int roll = below(SIDES);
    int reach = roll < 6000 ? Math.min(3, choices.size()) : choices.size();
    return choices.get(choices.size() - 1 - roll % reach);
  }

  Element element() {
    return among(List.of(Element.values()));
  }

  /** Mostly a few values, and sometimes enough for more than two leases of one-value chunks. */
  int count() {
    int roll = below(SIDES);
    return roll % (roll < 8500 ? 17 : 150);
  }

  /** A count, or now and then a wild one. */
  long size() {
    return oneIn(10) ? among(WILD) : count();
  }

  /** From 0 to {@code last}, or now and then just past it, or wild. */
  long upTo(long last) {
    int roll = below(SIDES);
    if (roll < 9000) {
      return roll % (Math.max(0, last) + 1);
    }
    return roll < 9400 ? last + 1 : WILD.get(roll % WILD.size());
  }

  Range rangeOf(long size) {
    long from = upTo(size);
    return new Range(from, upTo(size - Math.clamp(from, 0, size)));
  }

  /** A range for a method that takes ints. */
  Range intRangeOf(long size) {
    Range range = rangeOf(size);
    return new Range(asInt(range.from()), asInt(range.length()));
  }

  static int asInt(long value) {
    return Math.clamp(value, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }
}
