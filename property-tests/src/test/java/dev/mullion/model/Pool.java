package dev.mullion.model;

import dev.mullion.buffer.MemoryLimitException;
import dev.mullion.buffer.PagePool;

/** A pool's limit and counters. A page is charged to its pool and to all above it. */
final class Pool extends Subject<PagePool> {
  final long limit;
  final Pool parent;
  final boolean strict;
  long inUse;
  long pages;
  long peak;
  long requests;

  Pool(PagePool actual, String name, long limit, Pool parent, boolean strict) {
    super(actual, name);
    this.limit = limit;
    this.parent = parent;
    this.strict = strict;
  }

  /** The most that a request may be rounded up to. */
  static long roundedUp(long bytes) {
    return bytes + Math.max(64, bytes / 4);
  }

  /** A closed pool still answers for its counters, so {@link #predict} says what it refuses. */
  @Override
  boolean refusesUse() {
    return false;
  }

  boolean takesRequests() {
    return open && (parent == null || parent.takesRequests());
  }

  /** Idle pages do not count: they have to make way. */
  long room() {
    return Math.min(limit - inUse, parent == null ? Long.MAX_VALUE : parent.room());
  }

  /** Tells a call that it needs a page of so many bytes from this pool. */
  void predict(Call call, long bytes) {
    call.failsIf(!takesRequests(), IllegalStateException.class)
        .failsIf(bytes > room(), MemoryLimitException.class)
        .mayFailIf(roundedUp(bytes) > room(), MemoryLimitException.class);
  }

  Block charge(long size) {
    for (Pool level = this; level != null; level = level.parent) {
      level.inUse += size;
      level.pages++;
      level.requests++;
      level.peak = Math.max(level.peak, level.inUse);
    }
    Block block = new Block(strict ? Kind.STRICT : Kind.POOLED, size);
    block.pool = this;
    return block;
  }

  void refund(long size) {
    for (Pool level = this; level != null; level = level.parent) {
      level.inUse -= size;
      level.pages--;
    }
  }

  /** After a call that took a page and, when the caller's own code failed, gave it back unseen. */
  void catchUpOnHistory() {
    PagePool.Stats stats = actual.stats();
    peak = Math.max(peak, stats.peakBytes());
    requests = Math.max(requests, stats.allocations() + stats.reuses());
    if (parent != null) {
      parent.catchUpOnHistory();
    }
  }
}
