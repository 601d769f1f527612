package dev.mullion.buffer;

/**
 * A handle's fields on their way to its constructor.
 *
 * <p>HotSpot zeroes a new object before it stores the fields, unless their values come from at most
 * 20 operations. The next close has to wait for those extra stores, which makes a cut an eighth
 * slower. Passing the values across a volatile read hides where they came from, and the JIT then
 * removes the read along with this object. The {@code Cut} and {@code Slice} benchmarks show it.
 */
final class Parts {
  // Not final, because the JIT would see through the volatile read.
  private Lease lease;
  private long place;
  private long length;
  private volatile boolean barrier;

  private Parts(Lease lease, long place, long length) {
    this.lease = lease;
    this.place = place;
    this.length = length;
  }

  static <B extends Buffer> B assemble(
      Element<B, ?, ?> type, Lease lease, long place, long length) {
    Parts parts = new Parts(lease, place, length);
    var _ = parts.barrier;
    return type.buffers().make(parts.lease, parts.place, parts.length);
  }
}
