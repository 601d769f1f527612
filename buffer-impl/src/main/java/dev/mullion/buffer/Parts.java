package dev.mullion.buffer;

/**
 * A handle's fields on their way to its constructor.
 *
 * <p>HotSpot zeroes a new object before it stores the fields, unless it can trace their values in
 * 20 steps ({@code InitializeNode::detect_init_independence}). The next atomic operation waits for
 * all stores, so the extra ones make a cut an eighth slower. A volatile read ends the trace early,
 * and the JIT then removes it along with this object. The {@code Cut} and {@code Slice} benchmarks
 * show whether a JDK still needs this.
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
