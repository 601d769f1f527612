package dev.mullion.model;

import static dev.mullion.model.Audit.same;

import java.util.List;

/** The operations that give something up, for the first time or again. */
final class Closing {
  private Closing() {}

  @Operation(weight = 12)
  static void close(World world) {
    closeHandle(world, world.handle());
  }

  /** Ends a storage, in any order of its handles. */
  @Operation(weight = 5)
  static void closeAllOnOneStorage(World world) {
    Storage storage = world.handle().storage;
    while (!storage.handles.isEmpty()) {
      closeHandle(world, world.dice.among(storage.handles));
    }
  }

  @Operation(weight = 3)
  static void closeACursor(World world) {
    closeCursor(world, world.cursor());
  }

  @Operation(weight = 4)
  static void closeABuilder(World world) {
    closeBuilder(world, world.builder());
  }

  static void closeHandle(World world, Handle handle) {
    world.call(handle, "close").releasesIf(handle.isExclusive(), handle.block()).run();
    world.drop(handle);
  }

  static void closeCursor(World world, Cursor cursor) {
    Storage storage = cursor.storage;
    boolean held = storage.cursors.remove(cursor);
    world.call(cursor, "close").releasesIf(held && storage.owners() == 0, storage.block).run();
    if (held) {
      storage.releaseIfUnowned();
    }
    if (world.cursors.remove(cursor)) {
      cursor.open = false;
      world.endedCursors.add(cursor);
    }
  }

  private static void closeBuilder(World world, Builder builder) {
    world.call(builder, "close").run();
    if (builder.open) {
      world.consume(builder);
      builder.block.release();
    }
  }

  static void allBut(World world, Handle kept) {
    List.copyOf(kept.storage.cursors).forEach(cursor -> closeCursor(world, cursor));
    List.copyOf(kept.storage.handles).stream()
        .filter(handle -> handle != kept)
        .forEach(handle -> closeHandle(world, handle));
  }

  static void everything(World world) {
    List.copyOf(world.handles).forEach(handle -> closeHandle(world, handle));
    List.copyOf(world.cursors).forEach(cursor -> closeCursor(world, cursor));
    List.copyOf(world.builders).forEach(builder -> closeBuilder(world, builder));
    for (Pool pool : world.pools) {
      same("the bytes left in " + pool, pool.inUse, 0L);
      Pooling.close(world, pool);
    }
  }
}
