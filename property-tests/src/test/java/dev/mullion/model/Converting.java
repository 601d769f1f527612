package dev.mullion.model;

import static dev.mullion.model.Audit.require;
import static dev.mullion.model.Audit.same;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.BufferBuilder;
import java.lang.foreign.MemorySegment;
import java.util.Optional;

/** The operations that may take storage over or copy it. The model says which of the two. */
final class Converting {
  private Converting() {}

  @Operation(weight = 4)
  static void tryMutable(World world) {
    Handle handle = subject(world);
    boolean inPlace = handle.writesInPlace();
    world
        .call(handle, "tryMutable")
        .then(
            (Optional<BufferBuilder> made) -> {
              same("whether tryMutable() succeeded", made.isPresent(), inPlace);
              made.ifPresent(builder -> takeOver(world, handle, builder));
            });
  }

  @Operation(weight = 6)
  static void toMutable(World world) {
    Handle handle = subject(world);
    Pool asked = world.dice.oneIn(3) ? world.pool() : null;
    Call call =
        asked == null ? world.call(handle, "toMutable") : world.call(handle, "toMutable", asked);
    if (handle.writesInPlace()) {
      call.then((BufferBuilder made) -> takeOver(world, handle, made));
      return;
    }
    Pool pool = poolOfCopy(call, handle, asked);
    copyingOut(world, call, handle, pool)
        .then(
            (BufferBuilder made) -> {
              Block copy = copyOf(handle, pool, made.capacity() * handle.type.width);
              Builder builder = world.add(made, handle.type, copy, 0, handle.bytes());
              requireCopy(handle, builder.place);
              world.census.madeWritable(handle.block().kind, false);
              world.drop(handle);
            });
  }

  private static void takeOver(World world, Handle handle, BufferBuilder made) {
    Builder builder = world.add(made, handle.type, handle.block(), handle.offset, handle.bytes());
    same("the place of a write in place", builder.place, handle.place());
    world.census.madeWritable(handle.block().kind, true);
    world.consume(handle);
  }

  @Operation(weight = 3)
  static void compact(World world) {
    Handle handle = world.handle();
    Pool asked = world.dice.oneIn(2) ? world.pool() : null;
    Call call =
        asked == null ? world.call(handle, "compact") : world.call(handle, "compact", asked);
    Pool pool = poolOfCopy(call, handle, asked);
    call.then(
        (Buffer made) -> {
          requireCopy(handle, made.borrowSegment());
          world.addWhole(
              made, handle.type, copyOf(handle, pool, made.storageBytes()), 0, handle.bytes());
        });
  }

  @Operation(weight = 3)
  static void intoArray(World world) {
    Handle handle = subject(world);
    Block block = handle.block();
    boolean itself =
        handle.writesInPlace() && block.arrayType == handle.type && handle.byteSize() == block.size;
    copyingOut(world, world.call(handle, "intoArray"), handle, null)
        .then(
            array -> {
              same("intoArray()", Bytes.ofArray(array), handle.bytes());
              same(
                  "whether the array is the storage's own",
                  Bytes.view(array).equals(handle.place()),
                  itself);
              Bytes.view(array).fill((byte) 1);
              world.drop(handle);
            });
  }

  @Operation
  static void toConstant(World world) {
    Handle handle = subject(world);
    Storage old = handle.storage;
    copyingOut(world, world.call(handle, "toConstant"), handle, null)
        .then(
            (Buffer made) -> {
              if (!old.block.kind.isCounted()) {
                world.add(made, handle.type, old, handle.offset, handle.length);
              } else if (handle.isExclusive() && old.block.kind.isOwnArray()) {
                Storage kept =
                    new Storage(
                        new Block(Kind.CONSTANT, old.block.size), old.start, old.bytes, old.place);
                world.add(made, handle.type, kept, handle.offset, handle.length);
              } else {
                requireCopy(handle, made.borrowSegment());
                world.addWhole(
                    made,
                    handle.type,
                    new Block(Kind.CONSTANT, handle.byteSize()),
                    0,
                    handle.bytes());
              }
              world.drop(handle);
            });
  }

  /** Often made the sole owner first, since sharing is what random steps tend to. */
  private static Handle subject(World world) {
    Handle handle = world.handle();
    if (world.dice.oneIn(3)) {
      Closing.allBut(world, handle);
    }
    return handle;
  }

  /** A pin that fails on the way out has still been released, and the handle is gone. */
  private static Call copyingOut(World world, Call call, Handle handle, Pool pool) {
    Pin pin = handle.block().pin;
    return call.releasesIf(handle.isExclusive(), handle.block())
        .onFailure(
            thrown -> {
              if (pin != null && pin.threw(thrown)) {
                world.drop(handle);
                if (pool != null) {
                  pool.catchUpOnHistory();
                }
              }
            });
  }

  private static Pool poolOfCopy(Call call, Handle handle, Pool asked) {
    Pool pool = asked != null ? asked : handle.block().pool;
    if (pool != null) {
      pool.predict(call, handle.byteSize());
    }
    return pool;
  }

  private static Block copyOf(Handle handle, Pool pool, long size) {
    long wanted = handle.byteSize();
    require(
        size <= (pool == null ? wanted : Pool.roundedUp(wanted)),
        "a copy is larger than its window");
    return Block.taken(pool, handle.type, wanted, size);
  }

  private static void requireCopy(Handle handle, MemorySegment made) {
    require(handle.length == 0 || !made.equals(handle.place()), "there should have been a copy");
  }
}
