package dev.mullion.model;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.PagePool;
import java.util.Objects;

/** Compares everything that is alive with the model. It runs after each step. */
final class Audit {
  private Audit() {}

  static void check(World world) {
    for (Handle handle : world.handles) {
      about(handle, () -> checkHandle(handle));
      if (handle == handle.storage.handles.getFirst()) {
        about(handle, () -> checkFootprints(handle.storage));
      }
    }
    world.builders.forEach(builder -> about(builder, () -> checkBuilder(builder)));
    world.pools.forEach(pool -> about(pool, () -> checkPool(pool)));
    world.watched.forEach(Audit::checkRelease);
    world.endedHandles.forEach(
        handle -> require(!handle.actual.isOpen(), "an ended buffer is open"));
    world.endedBuilders.forEach(
        builder -> require(!builder.actual.isOpen(), "an ended builder is open"));
  }

  private static void checkHandle(Handle handle) {
    Buffer actual = handle.actual;
    same("isOpen()", actual.isOpen(), true);
    same("length()", actual.length(), handle.length);
    same("the bytes", Bytes.of(actual.borrowSegment()), handle.bytes());
    same("the place", actual.borrowSegment(), handle.place());
    same("storageBytes()", actual.storageBytes(), handle.block().size);
    same("isExclusive()", actual.isExclusive(), handle.isExclusive());
    same("writesInPlace()", actual.writesInPlace(), handle.writesInPlace());
    checkRefCount(handle, actual.refCount());
  }

  /** A batch of handles may count as one, and a cursor as all the chunks that it has left. */
  static void checkRefCount(Handle handle, long count) {
    long most = handle.storage.handles.size();
    for (Cursor cursor : handle.storage.cursors) {
      most += Math.ceilDiv(cursor.remaining, cursor.rows);
    }
    same("refCount()", count, handle.block().kind.isCounted() ? Math.clamp(count, 1, most) : 0);
  }

  private static void checkFootprints(Storage storage) {
    long sum = 0;
    for (Handle handle : storage.handles) {
      checkFootprint(handle, handle.actual.footprint());
      sum += handle.actual.footprint();
    }
    require(sum <= storage.block.size, "the footprints add up to more than the storage");
  }

  static void checkFootprint(Handle handle, long footprint) {
    long whole = handle.block().kind.isCounted() ? handle.block().size : 0;
    same("footprint()", footprint, handle.isExclusive() ? whole : Math.clamp(footprint, 0, whole));
  }

  private static void checkBuilder(Builder builder) {
    same("isOpen()", builder.actual.isOpen(), true);
    same("length()", builder.actual.length(), builder.length());
    same("capacity()", builder.actual.capacity(), builder.capacity());
    same("the bytes", Bytes.of(builder.actualValues()), builder.bytes);
    same("the place", builder.actualValues(), builder.place);
  }

  private static void checkPool(Pool pool) {
    PagePool.Stats stats = pool.actual.stats();
    same("inUseBytes()", stats.inUseBytes(), pool.inUse);
    same("peakBytes()", stats.peakBytes(), pool.peak);
    same("allocations() + reuses()", stats.allocations() + stats.reuses(), pool.requests);
    boolean keepsPages = pool.open && !pool.strict && pool.parent == null;
    long mostIdle = keepsPages ? pool.limit - pool.inUse : 0;
    require(pool.inUse <= pool.limit, "more than the limit is in use");
    same("idleBytes()", stats.idleBytes(), Math.clamp(stats.idleBytes(), 0, mostIdle));
    require(!pool.strict || stats.reuses() == 0, "a strict pool reused a page");
  }

  private static void checkRelease(Block block) {
    if (block.pin != null) {
      same("the number of times that a pin was closed", block.pin.closes, block.released ? 1 : 0);
    } else {
      same("whether mapped or strict memory is freed", !block.scope.isAlive(), block.released);
    }
  }

  private static void about(Subject<?> subject, Runnable check) {
    try {
      check.run();
    } catch (AssertionError | RuntimeException wrong) {
      throw new AssertionError(subject + ": " + wrong.getMessage(), wrong);
    }
  }

  /** Plainer than AssertJ, because it runs tens of millions of times. */
  static void same(String what, Object actual, Object expected) {
    if (!Objects.equals(actual, expected)) {
      throw new AssertionError(what + " is " + actual + ", but the model has " + expected);
    }
  }

  static void require(boolean condition, String otherwise) {
    if (!condition) {
      throw new AssertionError(otherwise);
    }
  }
}
