package dev.mullion.model;

import static dev.mullion.model.Audit.require;
import static dev.mullion.model.Audit.same;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Int8Buffer;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The operations that make a buffer on new storage. */
final class Creating {
  private static final long ZERO_PAGE_BYTES = 8 << 20;

  private Creating() {}

  @Operation
  static void adopt(World world) {
    adopted(world, world.dice.element());
  }

  @CanIgnoreReturnValue
  static Handle adopted(World world, Element type) {
    fromArray(world, type, "adopt", Kind.HEAP, true);
    return world.handles.getLast();
  }

  @Operation
  static void of(World world) {
    fromArray(world, world.dice.element(), "of", Kind.HEAP, false);
  }

  @Operation
  static void constant(World world) {
    fromArray(world, world.dice.element(), "constant", Kind.CONSTANT, true);
  }

  private static void fromArray(World world, Element type, String method, Kind kind, boolean kept) {
    List<Byte> bytes = freshValues(world, type);
    Object array = type.array(bytes);
    Block block = new Block(kind, bytes.size());
    block.arrayType = type;
    world
        .call(type.bufferClass, method, array)
        .then(
            (Buffer made) -> {
              same(
                  "whether the array was kept",
                  made.borrowSegment().equals(Bytes.view(array)),
                  kept);
              world.addWhole(made, type, block, 0, bytes);
            });
  }

  @Operation(weight = 1)
  static void empty(World world) {
    Element type = world.dice.element();
    world
        .call(type.bufferClass, "empty")
        .then(
            (Buffer made) -> world.addWhole(made, type, new Block(Kind.CONSTANT, 0), 0, List.of()));
  }

  @Operation(weight = 1)
  static void from(World world) {
    Element type = world.dice.element();
    List<Byte> bytes = freshValues(world, type);
    if (type == Element.FLOAT32) {
      // Widening to a double may change a NaN's bits, so make none.
      IntStream.range(0, bytes.size() / 4).forEach(i -> bytes.set(i * 4 + 3, (byte) (i % 127)));
    }
    boolean tooWide = type.width < Integer.BYTES && world.dice.oneIn(4);
    world
        .call(
            type.bufferClass,
            "from",
            tooWide ? IntStream.of(0, 1 << (type.width * 8 - 1)) : type.stream(bytes))
        .failsIf(tooWide, IllegalArgumentException.class)
        .then(
            (Buffer made) ->
                world.addWhole(made, type, Block.heap(type, made.storageBytes()), 0, bytes));
  }

  @Operation
  static void zeroed(World world) {
    Element type = world.dice.element();
    long length =
        world.dice.oneIn(8)
            ? world.dice.among(List.of(-1L, 1L << 61, Long.MAX_VALUE))
            : world.dice.count();
    world
        .call(type.bufferClass, "zeroed", length)
        .failsIf(Writing.isBadSize(length), IllegalArgumentException.class)
        .then(
            (Buffer made) -> {
              same("the zero page's alignment", made.borrowSegment().address() % 4096, 0L);
              Block page = new Block(Kind.ZERO_PAGE, ZERO_PAGE_BYTES);
              world.addWhole(made, type, page, 0, Bytes.zeroes(length * type.width));
            });
  }

  /** Keeps only the last few values, so that the lists stay short. */
  @Operation(weight = 1)
  static void zeroedPastTheZeroPage(World world) {
    Element type = world.dice.element();
    long skipped = ZERO_PAGE_BYTES / type.width;
    long kept = 1L + world.dice.count();
    if (!world.dice.oneIn(4)) {
      return;
    }
    Block block = new Block(Kind.LARGE_ZEROED, (skipped + kept) * type.width);
    world
        .call(type.bufferClass, "zeroed", skipped + kept)
        .then(
            (Buffer whole) -> {
              try (whole) {
                world
                    .call(whole, "slice", skipped, kept)
                    .then(
                        (Buffer tail) ->
                            world.addWhole(
                                tail,
                                type,
                                block,
                                ZERO_PAGE_BYTES,
                                Bytes.zeroes(kept * type.width)));
              }
            });
  }

  @Operation(weight = 4)
  static void foreignWithPin(World world) {
    Element type = world.dice.element();
    List<Byte> bytes = freshValues(world, type);
    Exception failure =
        switch (world.dice.below(6)) {
          case 4 -> new UnsupportedOperationException("the pin failed");
          case 5 -> new IOException("the pin failed");
          default -> null;
        };
    MemorySegment memory = foreignMemory(world, bytes);
    Block block = new Block(Kind.FOREIGN, bytes.size());
    block.pin = new Pin(memory, failure);
    world
        .call(type.bufferClass, "foreign", memory, block.pin)
        .then(
            (Buffer made) -> {
              same("the place", made.borrowSegment(), memory);
              world.addWhole(made, type, block, 0, bytes);
            });
  }

  @Operation(weight = 1)
  static void foreign(World world) {
    Element type = world.dice.element();
    List<Byte> bytes =
        world.freshBytes((long) world.dice.count() * type.width + world.dice.below(8) / 7);
    world
        .call(type.bufferClass, "foreign", foreignMemory(world, bytes))
        .failsIf(bytes.size() % type.width != 0, IllegalArgumentException.class)
        .then(
            (Buffer made) ->
                world.addWhole(made, type, new Block(Kind.FOREIGN, bytes.size()), 0, bytes));
  }

  @Operation(weight = 1)
  static void foreignButConfined(World world) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment memory = arena.allocate(8);
      Pin pin = new Pin(memory, null);
      world
          .call(world.dice.element().bufferClass, "foreign", memory, pin)
          .failsIf(true, IllegalArgumentException.class)
          .run();
      same("the number of times that a refused pin was closed", pin.closes, 1);
    }
  }

  /** Native or on the heap, at any alignment. */
  private static MemorySegment foreignMemory(World world, List<Byte> bytes) {
    int skew = world.dice.below(8);
    MemorySegment memory =
        world.dice.oneIn(3)
            ? MemorySegment.ofArray(new long[bytes.size() / 8 + 2])
            : Arena.ofAuto().allocate(bytes.size() + 8);
    return memory.asSlice(skew, bytes.size()).copyFrom(Bytes.segment(bytes));
  }

  @Operation(weight = 1)
  static void map(World world) throws IOException {
    Element type = world.dice.element();
    List<Byte> bytes = freshValues(world, type);
    world
        .call(Int8Buffer.class, "map", world.fileOf(bytes))
        .then(
            (Buffer made) -> {
              Handle file =
                  world.addWhole(
                      made, Element.INT8, new Block(Kind.MAPPED, bytes.size()), 0, bytes);
              Cutting.reinterpretAs(world, file, type);
              Closing.closeHandle(world, file);
            });
  }

  /** Runs the next few steps inside the loan. What they leave open on it must be cut off. */
  @Operation
  static void borrow(World world) {
    Element type = world.dice.element();
    List<Byte> bytes = freshValues(world, type);
    Object array = type.array(bytes);
    int steps = world.dice.below(12);
    boolean tidy = !world.dice.oneIn(3);
    List<Storage> loans = new ArrayList<>();
    Function<Buffer, Object> use =
        lent -> {
          same("the place", lent.borrowSegment(), Bytes.view(array));
          Handle handle =
              world.addWhole(lent, type, new Block(Kind.BORROWED, bytes.size()), 0, bytes);
          loans.add(handle.storage);
          world.run(steps);
          if (tidy) {
            Closing.allBut(world, handle);
          }
          world.drop(handle);
          return array;
        };
    world
        .call(type.bufferClass, "borrow", array, use)
        .mayFailIf(!tidy, IllegalStateException.class)
        .onFailure(_ -> recall(world, loans.getFirst()))
        .then(
            result -> {
              require(array.equals(result), "borrow() did not return its callback's result");
              require(loans.getFirst().owners() == 0, "a handle outlived borrow() unnoticed");
            });
    same("the borrowed array", Bytes.ofArray(array), bytes);
  }

  private static void recall(World world, Storage loan) {
    require(loan.owners() > 0, "borrow() threw, though no handle outlived it");
    List.copyOf(loan.handles).forEach(world::drop);
    List.copyOf(loan.cursors).forEach(cursor -> Closing.closeCursor(world, cursor));
  }

  private static List<Byte> freshValues(World world, Element type) {
    return world.freshBytes((long) world.dice.count() * type.width);
  }
}
