package dev.mullion.model;

import static dev.mullion.model.Audit.require;
import static dev.mullion.model.Audit.same;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.mullion.buffer.Buffer;
import dev.mullion.model.Dice.Range;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.BaseStream;

/** The operations that change nothing. */
final class Reading {
  private Reading() {}

  @Operation
  static void describe(World world) {
    Handle handle = world.handle();
    Block block = handle.block();
    world.call(handle, "isOpen").returns(() -> handle.open);
    world.call(handle, "length").returns(() -> handle.length);
    world.call(handle, "intLength").returns(() -> (int) handle.length);
    world.call(handle, "isEmpty").returns(() -> handle.length == 0);
    world.call(handle, "byteSize").returns(handle::byteSize);
    world.call(handle, "offset").returns(() -> handle.offset / handle.type.width);
    world.call(handle, "isSliced").returns(() -> handle.byteSize() != handle.storage.end());
    world.call(handle, "isExclusive").returns(handle::isExclusive);
    world.call(handle, "writesInPlace").returns(handle::writesInPlace);
    world.call(handle, "storageBytes").returns(() -> block.size);
    world.call(handle, "refCount").then((Long count) -> Audit.checkRefCount(handle, count));
    world.call(handle, "footprint").then((Long part) -> Audit.checkFootprint(handle, part));
    world
        .call(handle, "borrowSegment")
        .then((MemorySegment view) -> require(view.isReadOnly(), "a borrowed segment is writable"));
    print(world, handle, handle.type, handle.bytes());
  }

  static void print(World world, Subject<?> subject, Element type, List<Byte> bytes) {
    world
        .call(subject, "toString")
        .then(
            (String text) -> {
              List<Number> values = type.values(bytes);
              if (subject.open && values.size() <= 16) {
                same("toString()", text, values.toString());
              } else if (subject.open) {
                assertThat(text).startsWith(values.subList(0, 3).toString().replace("]", ","));
              }
            });
  }

  @Operation(weight = 3)
  static void get(World world) {
    Handle handle = world.handle();
    long index = world.dice.upTo(handle.length - 1);
    for (Object argument : List.<Object>of(index, Dice.asInt(index))) {
      world
          .call(handle, "get", argument)
          .failsIf(index < 0 || index >= handle.length, IndexOutOfBoundsException.class)
          .then(
              value ->
                  same(
                      "get()",
                      handle.type.bytesOfValue(value),
                      handle.type.range(handle.bytes(), index, 1)));
    }
  }

  @Operation
  static void getAtByteOffset(World world) {
    Handle handle = world.handle(Element.INT8);
    for (Element type : EnumSet.range(Element.INT16, Element.FLOAT64)) {
      long at = world.dice.upTo(handle.length - type.width);
      world
          .call(handle, "get" + type.primitiveName() + "At", at)
          .failsIf(
              new Range(at, type.width).isOutside(handle.length), IndexOutOfBoundsException.class)
          .then(
              value ->
                  same(
                      "the value",
                      type.bytesOfValue(value),
                      Element.INT8.range(handle.bytes(), at, type.width)));
    }
  }

  @Operation
  static void iterate(World world) {
    Handle handle = world.handle();
    List<Object> expected = drain(handle.type.stream(handle.bytes()).iterator());
    world
        .call(handle, "stream")
        .then((BaseStream<?, ?> stream) -> same("stream()", drain(stream.iterator()), expected));
    world
        .call(handle, "iterator")
        .then(
            (Iterator<?> values) -> {
              same("iterator()", drain(values), expected);
              assertThatExceptionOfType(NoSuchElementException.class).isThrownBy(values::next);
            });
  }

  private static List<Object> drain(Iterator<?> values) {
    List<Object> all = new ArrayList<>();
    values.forEachRemaining(all::add);
    return all;
  }

  @Operation
  static void copyAll(World world) {
    Handle handle = world.handle();
    world
        .call(handle, "toArray")
        .then(
            array -> {
              same("toArray()", Bytes.ofArray(array), handle.bytes());
              // The audit notices if this was the storage's own array.
              Bytes.view(array).fill((byte) 1);
            });
    long room = Math.max(0, handle.length + 2 - world.dice.below(4));
    List<Byte> expected = world.freshBytes(room * handle.type.width);
    Object array = handle.type.array(expected);
    MemorySegment segment = Bytes.segment(expected);
    for (Object target : List.of(array, segment)) {
      world
          .call(handle, "copyTo", target)
          .failsIf(room < handle.length, IndexOutOfBoundsException.class)
          .thenDo(() -> Collections.copy(expected, handle.bytes()));
    }
    same("the target array", Bytes.ofArray(array), expected);
    same("the target segment", Bytes.of(segment), expected);
  }

  @Operation
  static void copyRange(World world) {
    Handle handle = world.handle();
    Element type = handle.type;
    Range source = world.dice.intRangeOf(handle.length);
    long room = handle.length + 2;
    int at = Dice.asInt(world.dice.upTo(room - Math.clamp(source.length(), 0, room)));
    List<Byte> expected = world.freshBytes(room * type.width);
    Object array = type.array(expected);
    world
        .call(handle, "copyTo", source.from(), array, at, (int) source.length())
        .failsIf(
            source.isOutside(handle.length) || new Range(at, source.length()).isOutside(room),
            IndexOutOfBoundsException.class)
        .thenDo(
            () ->
                Collections.copy(
                    type.range(expected, at, source.length()),
                    type.range(handle.bytes(), source.from(), source.length())));
    same("the target array", Bytes.ofArray(array), expected);
  }

  @Operation(weight = 3)
  static void compare(World world) {
    Handle one = world.handle();
    Handle other = world.handle();
    world
        .call(one, "equals", other)
        .returns(() -> one.type == other.type && one.bytes().equals(other.bytes()));
    world
        .call(one, "sameMemoryAs", other)
        .returns(() -> one.byteSize() == other.byteSize() && one.place().equals(other.place()));
    world
        .call(one.type.bufferClass, "of", one.type.array(one.bytes()))
        .then(
            (Buffer twin) -> {
              try (twin) {
                world.call(one, "equals", twin).returns(() -> true);
                world.call(one, "hashCode").returns(twin::hashCode);
              }
            });
  }

  @Operation
  static void mismatch(World world) {
    Handle one = world.handle(Element.INT8);
    Handle other = world.dice.oneIn(2) ? world.handle(Element.INT8) : one;
    Range first = world.dice.rangeOf(one.length);
    Range second =
        world.dice.oneIn(2)
            ? world.dice.rangeOf(other.length)
            : new Range(first.from(), first.length() - world.dice.below(2));
    world
        .call(one, "mismatch", first.from(), first.length(), other, second.from(), second.length())
        .failsIf(
            first.isOutside(one.length) || second.isOutside(other.length),
            IndexOutOfBoundsException.class)
        .returns(() -> (long) Arrays.mismatch(bytesIn(one, first), bytesIn(other, second)));
  }

  private static byte[] bytesIn(Handle handle, Range range) {
    return Bytes.array(handle.type.range(handle.bytes(), range.from(), range.length()));
  }

  @Operation(weight = 1)
  static void writeToChannel(World world) {
    Handle handle = world.handle();
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    world
        .call(handle, "writeTo", Channels.newChannel(output))
        .thenDo(() -> same("the output", Bytes.ofArray(output.toByteArray()), handle.bytes()));
  }

  @Operation(weight = 1)
  static void writeToFile(World world) throws IOException {
    Handle handle = world.handle();
    long position = world.dice.oneIn(8) ? -1 : world.dice.below(9);
    List<Byte> expected = world.freshBytes(handle.byteSize() + 8);
    Path file = world.fileOf(expected);
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      world
          .call(handle, "writeTo", channel, position)
          .failsIf(position < 0, IllegalArgumentException.class)
          .thenDo(
              () ->
                  Collections.copy(
                      expected.subList((int) position, expected.size()), handle.bytes()));
      same("the channel's position", channel.position(), 0L);
    }
    same("the file", Bytes.ofArray(Files.readAllBytes(file)), expected);
  }
}
