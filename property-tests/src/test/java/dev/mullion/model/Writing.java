package dev.mullion.model;

import static dev.mullion.model.Audit.require;
import static dev.mullion.model.Audit.same;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.BufferBuilder;
import dev.mullion.buffer.MemoryLimitException;
import dev.mullion.model.Dice.Range;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;

/** The operations on builders. */
final class Writing {
  private Writing() {}

  /** Negative, or more bytes than any machine has. */
  static boolean isBadSize(long count) {
    return count < 0 || count >= 1L << 61;
  }

  @Operation(weight = 5)
  static void allocate(World world) {
    Element type = world.dice.element();
    allocateIn(world, world.dice.oneIn(3) ? null : world.pool(), type, world.dice.size());
  }

  static Builder onTheHeap(World world, Element type) {
    allocateIn(world, null, type, 0);
    return world.builders.getLast();
  }

  private static void allocateIn(World world, Pool pool, Element type, long capacity) {
    Call call =
        pool == null
            ? world.call(type.builderClass, "allocate", capacity)
            : world.call(type.builderClass, "allocate", pool, capacity);
    needing(call, pool, type, capacity)
        .then(
            (BufferBuilder made) -> {
              long wanted = capacity * type.width;
              long size = made.capacity() * type.width;
              require(size <= Pool.roundedUp(wanted), "a size was rounded up too far");
              world.add(made, type, Block.taken(pool, type, wanted, size), 0, List.of());
            });
  }

  /** Tells a call that it needs a new block for so many values. */
  private static Call needing(Call call, Pool pool, Element type, long count) {
    if (pool == null || isBadSize(count)) {
      return call.failsIf(count < 0 || count > Integer.MAX_VALUE, IllegalArgumentException.class);
    }
    pool.predict(call, count * type.width);
    return call;
  }

  /** Makes a call that needs room for more values: the builder must move only if it has none. */
  private static void growing(World world, Builder builder, Call call, long more, Runnable update) {
    long needed = isBadSize(more) ? more : builder.length() + more;
    long capacity = builder.capacity();
    if (needed >= 0 && needed <= capacity) {
      call.thenDo(update);
      return;
    }
    Block old = builder.block;
    int width = builder.type.width;
    needing(call, old.pool, builder.type, needed)
        .thenDo(
            () -> {
              long grown = builder.actual.capacity();
              long doubled = Math.max(needed, Math.max(8, 2 * capacity)) * width;
              boolean tight = old.pool != null && Pool.roundedUp(doubled) > old.pool.room();
              require(tight || grown >= 2 * capacity, "a builder grew by less than doubling");
              require(
                  grown * width <= Pool.roundedUp(doubled), "a builder grew by more than doubling");
              world.settle(
                  builder, Block.taken(old.pool, builder.type, needed * width, grown * width), 0);
              old.release();
              update.run();
            });
  }

  private static void appending(World world, Builder builder, Call call, List<Byte> bytes) {
    growing(
        world, builder, call, bytes.size() / builder.type.width, () -> builder.bytes.addAll(bytes));
  }

  @Operation(weight = 4)
  static void add(World world) {
    Builder builder = world.builder();
    for (int left = world.dice.below(4); left >= 0; left--) {
      List<Byte> bytes = world.freshBytes(builder.type.width);
      appending(world, builder, world.call(builder, "add", builder.type.value(bytes)), bytes);
    }
  }

  @Operation(weight = 1)
  static void addWiderValues(World world) {
    Builder builder = world.builder(Element.INT8);
    for (Element type : EnumSet.range(Element.INT16, Element.FLOAT64)) {
      List<Byte> bytes = world.freshBytes(type.width);
      appending(
          world,
          builder,
          world.call(builder, "add" + type.primitiveName(), type.value(bytes)),
          bytes);
    }
  }

  @Operation(weight = 3)
  static void addArray(World world) {
    Builder builder = world.builder();
    int length = world.dice.count();
    List<Byte> bytes = world.freshBytes((long) length * builder.type.width);
    Object array = builder.type.array(bytes);
    if (!world.dice.oneIn(2)) {
      appending(world, builder, world.call(builder, "addAll", array), bytes);
      return;
    }
    Range range = world.dice.intRangeOf(length);
    addRange(
        world,
        builder,
        world.call(builder, "addAll", array, (int) range.from(), (int) range.length()),
        bytes,
        range);
  }

  @Operation(weight = 3)
  static void addBuffer(World world) {
    Builder builder = world.builder();
    Handle source = world.handle(builder.type);
    if (!world.dice.oneIn(2)) {
      appending(world, builder, world.call(builder, "addAll", source), source.bytes());
      return;
    }
    Range range = world.dice.rangeOf(source.length);
    addRange(
        world,
        builder,
        world.call(builder, "addAll", source, range.from(), range.length()),
        source.bytes(),
        range);
  }

  private static void addRange(
      World world, Builder builder, Call call, List<Byte> all, Range range) {
    if (range.isOutside(all.size() / builder.type.width)) {
      call.failsIf(true, IndexOutOfBoundsException.class).run();
    } else {
      appending(world, builder, call, builder.type.range(all, range.from(), range.length()));
    }
  }

  @Operation
  static void appendUnzeroed(World world) {
    Builder builder = world.builder();
    long max = world.dice.size();
    long written = world.dice.upTo(Math.clamp(max, 0, 150));
    boolean lies = written < 0 || written > max;
    boolean throwing = world.dice.oneIn(8);
    List<Byte> bytes = world.freshBytes(lies || written > 151 ? 0 : written * builder.type.width);
    ToLongFunction<MemorySegment> decoder =
        room -> {
          same("the size of the room", room.byteSize(), max * builder.type.width);
          room.fill((byte) 0xEE).copyFrom(Bytes.segment(bytes));
          whileLent(world, builder, throwing);
          return written;
        };
    Call call =
        world
            .call(builder, "appendUnzeroed", max, decoder)
            .failsIf(lies, IllegalArgumentException.class)
            .failsIf(throwing, ArithmeticException.class);
    growing(world, builder, givingBack(call, builder), max, () -> builder.bytes.addAll(bytes));
  }

  @Operation
  static void readFrom(World world) throws IOException {
    Builder builder = world.builder();
    long count = world.dice.size();
    long size = (long) Math.clamp(count, 0, 150) * builder.type.width;
    boolean cutShort = size > 0 && world.dice.oneIn(5);
    List<Byte> bytes = world.freshBytes(cutShort ? size - 1 : size);
    Consumer<Call> read =
        call ->
            growing(
                world,
                builder,
                givingBack(call.failsIf(cutShort, EOFException.class), builder),
                count,
                () -> builder.bytes.addAll(bytes));
    if (!world.dice.oneIn(2)) {
      read.accept(
          world.call(
              builder,
              "readFrom",
              Channels.newChannel(new ByteArrayInputStream(Bytes.array(bytes))),
              count));
      return;
    }
    List<Byte> contents = world.freshBytes(world.dice.below(9));
    long position = contents.size();
    contents.addAll(bytes);
    try (FileChannel channel = FileChannel.open(world.fileOf(contents))) {
      read.accept(world.call(builder, "readFrom", channel, position, count));
      same("the channel's position", channel.position(), 0L);
    }
  }

  /** An append that fails part of the way may have taken a page, which it has to give back. */
  private static Call givingBack(Call call, Builder builder) {
    return call.onFailure(
        thrown -> {
          if (builder.block.pool != null && !(thrown instanceof MemoryLimitException)) {
            builder.block.pool.catchUpOnHistory();
          }
        });
  }

  @Operation
  static void edit(World world) {
    Builder builder = world.builder();
    boolean throwing = world.dice.oneIn(8);
    Consumer<MemorySegment> editor =
        values -> {
          same("the lent bytes", Bytes.of(values), builder.bytes);
          Collections.copy(builder.bytes, world.freshBytes(values.byteSize()));
          values.copyFrom(Bytes.segment(builder.bytes));
          whileLent(world, builder, throwing);
        };
    world.call(builder, "edit", editor).failsIf(throwing, ArithmeticException.class).run();
  }

  /** A callback must not be able to move or hand on the memory that it was lent. */
  private static void whileLent(World world, Builder builder, boolean throwing) {
    builder.lent = true;
    world.call(builder, "add", builder.type.value(Bytes.zeroes(8))).run();
    world.call(builder, world.dice.among(List.of("build", "clear", "toArray"))).run();
    builder.lent = false;
    if (throwing) {
      throw new ArithmeticException("the callback failed");
    }
  }

  @Operation(weight = 3)
  static void set(World world) {
    Builder builder = world.builder();
    long index = world.dice.upTo(builder.length() - 1);
    boolean outside = index < 0 || index >= builder.length();
    List<Byte> bytes = world.freshBytes(builder.type.width);
    world
        .call(builder, "get", index)
        .failsIf(outside, IndexOutOfBoundsException.class)
        .then(
            value ->
                same(
                    "get()",
                    builder.type.bytesOfValue(value),
                    builder.type.range(builder.bytes, index, 1)));
    world
        .call(builder, "set", index, builder.type.value(bytes))
        .failsIf(outside, IndexOutOfBoundsException.class)
        .thenDo(() -> Collections.copy(builder.type.range(builder.bytes, index, 1), bytes));
  }

  @Operation
  static void fill(World world) {
    Builder builder = world.builder();
    List<Byte> bytes = world.freshBytes(builder.type.width);
    world
        .call(builder, "fill", builder.type.value(bytes))
        .thenDo(
            () -> {
              for (long i = 0; i < builder.length(); i++) {
                Collections.copy(builder.type.range(builder.bytes, i, 1), bytes);
              }
            });
  }

  @Operation
  static void reserve(World world) {
    Builder builder = world.builder();
    long more = world.dice.size();
    growing(world, builder, world.call(builder, "reserve", more), more, () -> {});
  }

  @Operation
  static void resize(World world) {
    Builder builder = world.builder();
    long length = world.dice.size();
    long more = isBadSize(length) ? length : Math.max(0, length - builder.length());
    growing(
        world,
        builder,
        world.call(builder, "resize", length),
        more,
        () -> {
          keepFirst(builder, length);
          builder.bytes.addAll(Bytes.zeroes(more * builder.type.width));
        });
  }

  @Operation
  static void truncate(World world) {
    Builder builder = world.builder();
    long length = world.dice.upTo(builder.length());
    world
        .call(builder, "truncate", length)
        .failsIf(length < 0, IllegalArgumentException.class)
        .thenDo(() -> keepFirst(builder, length));
  }

  @Operation(weight = 1)
  static void clear(World world) {
    Builder builder = world.builder();
    world.call(builder, "clear").thenDo(builder.bytes::clear);
  }

  private static void keepFirst(Builder builder, long length) {
    long kept = Math.min(length, builder.length());
    builder.type.range(builder.bytes, kept, builder.length() - kept).clear();
  }

  @Operation(weight = 1)
  static void describeBuilder(World world) {
    Builder builder = world.builder();
    world.call(builder, "isOpen").returns(() -> builder.open);
    world.call(builder, "length").returns(builder::length);
    world.call(builder, "isEmpty").returns(builder.bytes::isEmpty);
    world.call(builder, "capacity").returns(builder::capacity);
    world
        .call(builder, "toArray")
        .then(
            array -> {
              same("toArray()", Bytes.ofArray(array), builder.bytes);
              Bytes.view(array).fill((byte) 1);
            });
    Reading.print(world, builder, builder.type, builder.bytes);
  }

  @Operation(weight = 8)
  static void build(World world) {
    Builder builder = world.builder();
    world
        .call(builder, "build")
        .then(
            (Buffer made) -> {
              same("the place of a built buffer", made.borrowSegment(), builder.place);
              world.consume(builder);
              world.addWhole(made, builder.type, builder.block, builder.offset, builder.bytes);
            });
  }
}
