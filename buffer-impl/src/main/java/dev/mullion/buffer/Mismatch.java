package dev.mullion.buffer;

import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * Finds the first byte at which two ranges differ. {@link MemorySegment#mismatch} is slow in JDK 25
 * unless the JIT knows both to be arrays, so a faster way first skips a prefix that is equal.
 */
final class Mismatch {
  /** A block is compared with no early exit, which pays only from this size up. */
  private static final int SHORTEST_BLOCK = 2 << 10;

  private static final int LONGEST_BLOCK = 16 << 10;
  private static final int CACHE_LINE = 64;

  private Mismatch() {}

  /** Answers as {@link MemorySegment#mismatch} does. */
  static long of(Memory left, long at, long bytes, Memory right, long rightAt, long rightBytes) {
    if (left.base instanceof byte[] a && right.base instanceof byte[] b) {
      return Arrays.mismatch(
          a, (int) at, (int) (at + bytes), b, (int) rightAt, (int) (rightAt + rightBytes));
    }
    long common = Math.min(bytes, rightBytes);
    long equal =
        left.isNative() && right.isNative()
            ? equalBlocks(left, at, right, rightAt, common)
            : equalElements(left.base, at, right.base, rightAt, common);
    long rest =
        equal == common
            ? -1
            : MemorySegment.mismatch(
                left.segment,
                at + equal,
                at + common,
                right.segment,
                rightAt + equal,
                rightAt + common);
    return rest >= 0 ? equal + rest : bytes == rightBytes ? -1 : common;
  }

  /**
   * The bytes before the first unequal element, or 0. Floats are left out, as {@link Arrays} takes
   * all NaNs for one.
   */
  private static long equalElements(Object left, long at, Object right, long rightAt, long bytes) {
    int shift = left instanceof long[] ? 3 : left instanceof int[] ? 2 : 1;
    int i = (int) (at >> shift);
    int j = (int) (rightAt >> shift);
    int count = (int) (bytes >> shift);
    if (Long.numberOfTrailingZeros(at | rightAt) < shift) {
      return 0;
    }
    int first = 0;
    if (left instanceof short[] a && right instanceof short[] b) {
      first = Arrays.mismatch(a, i, i + count, b, j, j + count);
    } else if (left instanceof int[] a && right instanceof int[] b) {
      first = Arrays.mismatch(a, i, i + count, b, j, j + count);
    } else if (left instanceof long[] a && right instanceof long[] b) {
      first = Arrays.mismatch(a, i, i + count, b, j, j + count);
    }
    return (long) (first < 0 ? count : first) << shift;
  }

  /** The bytes before the first unequal block, or before a short tail. */
  private static long equalBlocks(Memory left, long at, Memory right, long rightAt, long bytes) {
    long done = 0;
    while (bytes - done >= SHORTEST_BLOCK) {
      int half = (int) Math.min(bytes - done, LONGEST_BLOCK) / 2 & -CACHE_LINE;
      if (differ(left, at + done, right, rightAt + done, half)) {
        break;
      }
      done += 2L * half;
    }
    return done;
  }

  /** Takes both halves of a block together, because one would wait for its own running result. */
  private static boolean differ(Memory left, long at, Memory right, long rightAt, int half) {
    MemorySegment a = left.nativeSegment();
    MemorySegment b = right.nativeSegment();
    if (word(a, at) != word(b, rightAt)) {
      return true; // Unequal values mostly differ at once.
    }
    long differences = 0;
    for (int i = 0; i < half / Long.BYTES; i++) {
      long step = (long) i * Long.BYTES;
      differences |=
          (word(a, at + step) ^ word(b, rightAt + step))
              | (word(a, at + half + step) ^ word(b, rightAt + half + step));
    }
    return differences != 0;
  }

  private static long word(MemorySegment segment, long at) {
    return segment.get(JAVA_LONG_UNALIGNED, at);
  }
}
