package dev.mullion.buffer;

/**
 * A handle's byte offset in its storage and its slot in its lease, packed in one {@code long}. That
 * keeps a handle at 32 bytes, and lets a cursor advance both with one addition.
 */
final class Place {
  private static final int SLOT_BITS = Integer.numberOfTrailingZeros(Lease.SLOTS);

  private Place() {}

  /** The offset is at most {@link Element#MAX_BYTES}, so no place is negative. */
  static long of(long offset, int slot) {
    return (offset << SLOT_BITS) + slot;
  }

  static long offset(long place) {
    return place >>> SLOT_BITS;
  }

  /** The slot as a bit of its lease's word. A shift ignores the rest of the place. */
  static long bit(long place) {
    return 1L << place;
  }

  static int slot(long place) {
    return (int) place & (Lease.SLOTS - 1);
  }
}
