package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.Int8Builder;
import dev.mullion.buffer.TypedBuffer;
import dev.mullion.buffer.TypedBuilder;
import java.io.ByteArrayInputStream;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class BuilderTest<B extends TypedBuffer<B, W, A>, W extends TypedBuilder<B, A>, A>
    extends Contract<B, W, A> {
  @Test
  void aNewBuilderIsEmptyAndGrowsByDoublingWhereItStarted() {
    forEveryType(
        () -> {
          for (boolean inPool : List.of(false, true)) {
            W builder = inPool ? type.allocateIn().apply(pool, 3L) : type.allocate().apply(3);
            assertThat(builder.isEmpty()).isTrue();
            assertThat(builder.capacity()).isGreaterThanOrEqualTo(3);
            for (Number value : values) {
              long capacity = builder.capacity();
              boolean full = builder.length() == capacity;
              type.add().accept(builder, value);
              assertThat(builder.capacity()).isEqualTo(full ? Math.max(8, 2 * capacity) : capacity);
            }
            assertThat(builder.isEmpty()).isFalse();
            assertThat(pool.stats().inUseBytes()).isEqualTo(inPool ? bytes(builder.capacity()) : 0);
            assertThat(contents(keep(builder.build()))).isEqualTo(values);
          }
        });
  }

  @Test
  void buildCopiesNothingAndEndsTheBuilder() {
    onEveryBuilder(
        builder -> {
          MemorySegment place = place(builder);
          assertThat(builder.isOpen()).isTrue();
          B built = keep(builder.build());
          assertEnded(builder);
          builder.close();
          assertThat(place(built, 0)).isEqualTo(place);
          assertThat(contents(built)).isEqualTo(values);
          assertThat(built.writesInPlace()).isTrue();
        });
  }

  @Test
  void aClosedBuilderGivesItsMemoryBackOnceAndRefusesUse() {
    onEveryBuilder(
        builder -> {
          builder.truncate(1);
          builder.close();
          builder.close();
          assertEnded(builder);
          assertThat(pool.stats().inUseBytes()).isZero();
        });
  }

  private void assertEnded(W builder) {
    assertThat(builder.isOpen()).isFalse();
    assertThat(builder.toString()).contains("closed");
    assertUnusable(builder);
  }

  private void assertUnusable(W builder) {
    assertEachThrows(
        CLOSED,
        builder::length,
        builder::isEmpty,
        builder::capacity,
        builder::clear,
        builder::toArray,
        builder::build,
        () -> builder.reserve(0),
        () -> builder.resize(0),
        () -> builder.truncate(0),
        () -> builder.addAll(type.newArray(0)),
        () -> builder.addAll(type.empty().get()),
        () -> builder.edit(_ -> {}),
        () -> builder.appendUnzeroed(0, _ -> 0),
        () -> builder.readFrom(Channels.newChannel(new ByteArrayInputStream(new byte[0])), 0),
        () -> type.add().accept(builder, 1),
        () -> type.fill().accept(builder, 1),
        () -> type.set().accept(builder, 0, 1),
        () -> type.read().apply(builder, 0L));
  }

  @Test
  void setAndGetReachTheValuesAndNotTheSpareRoom() {
    onEveryBuilder(
        builder -> {
          builder.truncate(3);
          type.set().accept(builder, 2, values.get(9));
          assertThat(type.read().apply(builder, 1L)).isEqualTo(values.get(1));
          assertThat(contents(builder))
              .containsExactly(values.get(0), values.get(1), values.get(9));
          assertThat(builder).hasToString(contents(builder).toString());
          assertEachThrows(
              BAD_RANGE,
              () -> type.read().apply(builder, 3L),
              () -> type.read().apply(builder, -1L),
              () -> type.set().accept(builder, 3, 0),
              () -> type.set().accept(builder, -1, 0));
        });
  }

  @Test
  void fillReplacesEveryValueOfAnyLength() {
    onEveryBuilder(
        builder -> {
          for (int length : List.of(0, 1, 2, 3, 7, 40_001 / type.width())) {
            Number value = values.get(length % LENGTH);
            builder.resize(length);
            type.fill().accept(builder, value);
            assertThat(contents(builder)).isEqualTo(Collections.nCopies(length, value));
          }
        });
  }

  @Test
  void resizeAddsZeroesAndTruncateNeverLengthens() {
    onEveryBuilder(
        builder -> {
          long capacity = builder.capacity();
          builder.truncate(2);
          builder.truncate(5);
          builder.resize(4);
          assertThat(contents(builder)).isEqualTo(joined(values.subList(0, 2), type.zeroes(2)));
          builder.resize(1);
          builder.resize(capacity);
          assertThat(builder.capacity()).isEqualTo(capacity);
          builder.resize(1000);
          assertThat(contents(builder)).isEqualTo(joined(values.subList(0, 1), type.zeroes(999)));
          assertEachThrows(BAD_SIZE, () -> builder.resize(-1), () -> builder.truncate(-1));
          builder.clear();
          assertThat(builder.length()).isZero();
        });
  }

  @Test
  void reserveMovesTheValuesOnlyWhenTheRoomIsTooSmall() {
    onEveryBuilder(
        builder -> {
          MemorySegment place = place(builder);
          builder.reserve(0);
          builder.reserve(builder.capacity() - LENGTH);
          assertThat(place(builder)).isEqualTo(place);
          builder.reserve(1000);
          assertThat(builder.capacity()).isBetween(LENGTH + 1000L, (LENGTH + 1000L) * 5 / 4);
          assertThat(contents(builder)).isEqualTo(values);
        });
  }

  @Test
  void addAllAppendsArraysAndTheirRanges() {
    onEveryBuilder(
        builder -> {
          A array = type.array(values);
          builder.addAll(array);
          builder.addAll(array, 5, 3);
          assertEachThrows(
              BAD_RANGE,
              () -> builder.addAll(array, LENGTH - 1, 2),
              () -> builder.addAll(array, -1, 1),
              () -> builder.addAll(array, 0, -1));
          assertThat(contents(builder)).isEqualTo(joined(values, values, values.subList(5, 8)));
        });
  }

  @Test
  @SuppressWarnings("unchecked") // As generic code with a mistake in it would.
  void anArrayOfAnotherTypeIsRefusedAndChangesNothing() {
    onEveryBuilder(
        builder -> {
          long capacity = builder.capacity();
          builder.truncate(1);
          assertEachThrows(
              ClassCastException.class,
              () -> builder.addAll((A) new char[2]),
              () -> builder.addAll((A) new char[4 * LENGTH]));
          assertThat(contents(builder)).isEqualTo(values.subList(0, 1));
          assertThat(builder.capacity()).isEqualTo(capacity);
        });
  }

  @Test
  void addAllAppendsBuffersAndTheirRanges() {
    onEveryPage(
        page -> {
          B window = keep(page.slice(2, 100));
          for (W builder :
              List.of(keep(type.allocate().apply(0)), keep(type.allocateIn().apply(pool, 0L)))) {
            builder.addAll(window, 3, 2);
            builder.addAll(window);
            assertEachThrows(
                BAD_RANGE,
                () -> builder.addAll(window, 99, 2),
                () -> builder.addAll(window, -1, 1));
            assertThat(contents(builder))
                .isEqualTo(joined(values.subList(5, 7), values.subList(2, 102)));
          }
        });
  }

  @Test
  void bytesTakeWiderValuesLittleEndianAtAnyAlignment() {
    onEveryBuilder(
        typed -> {
          Int8Builder builder;
          try (B page = typed.build()) {
            builder = keep(Int8Buffer.reinterpret(page)).toMutable();
          }
          keep(builder).clear();
          ByteBuffer expected = ByteBuffer.allocate(27 * 50).order(ByteOrder.LITTLE_ENDIAN);
          for (int i = 1; expected.hasRemaining(); i++) {
            builder.add((byte) i);
            builder.addShort((short) -i);
            builder.addInt(i * 0x01020304);
            builder.addLong(i * 0x0102030405060708L);
            builder.addFloat(i / 7f);
            builder.addDouble(i / 7d);
            expected.put((byte) i).putShort((short) -i).putInt(i * 0x01020304);
            expected.putLong(i * 0x0102030405060708L).putFloat(i / 7f).putDouble(i / 7d);
          }
          assertThat(builder.toArray()).isEqualTo(expected.array());
        });
  }

  @Test
  void editLendsExactlyTheValues() {
    onEveryBuilder(
        builder -> {
          builder.truncate(3);
          builder.edit(
              segment -> {
                assertThat(type.decode(segment)).isEqualTo(values.subList(0, 3));
                segment.asSlice(bytes(1), bytes(1)).fill((byte) 0);
              });
          assertThat(contents(builder))
              .isEqualTo(joined(values.subList(0, 1), type.zeroes(1), values.subList(2, 3)));
        });
  }

  @Test
  void aDecoderWritesStraightIntoTheBuilderWhetherOrNotItGrows() {
    for (long max : List.of(3L, 10L, 1000L)) {
      onEveryBuilder(
          builder -> {
            builder.truncate(2);
            List<MemorySegment> lent = new ArrayList<>();
            long written =
                builder.appendUnzeroed(
                    max,
                    room -> {
                      lent.add(room.copyFrom(Type.view(type.array(values.subList(7, 10)))));
                      return 3;
                    });
            assertThat(written).isEqualTo(3);
            assertThat(builder.appendUnzeroed(1, _ -> 0)).isZero();
            assertThat(lent.getFirst().byteSize()).isEqualTo(bytes(max));
            assertThat(lent.getFirst()).isEqualTo(place(builder).asSlice(bytes(2)));
            assertThat(contents(builder))
                .isEqualTo(joined(values.subList(0, 2), values.subList(7, 10)));
          });
    }
  }

  @Test
  void aDecoderThatMiscountsOrThrowsAppendsNothing() {
    onEveryBuilder(
        builder -> {
          builder.truncate(2);
          long inUse = pool.stats().inUseBytes();
          MemorySegment place = place(builder);
          for (long max : List.of(5L, 1000L)) {
            assertEachThrows(
                BAD_SIZE,
                () -> builder.appendUnzeroed(max, _ -> max + 1),
                () -> builder.appendUnzeroed(max, _ -> -1));
            assertEachThrows(
                ArithmeticException.class,
                () -> builder.appendUnzeroed(max, _ -> Math.toIntExact(Long.MAX_VALUE - max)));
          }
          assertThat(contents(builder)).isEqualTo(values.subList(0, 2));
          assertThat(place(builder)).isEqualTo(place);
          assertThat(pool.stats().inUseBytes()).isEqualTo(inUse);
        });
  }

  @Test
  void aCallbackCannotUseTheBuilderThatLentItMemory() {
    onEveryBuilder(
        builder -> {
          builder.truncate(2);
          builder.edit(_ -> assertUnusable(builder));
          builder.appendUnzeroed(
              1,
              _ -> {
                assertUnusable(builder);
                return 0;
              });
          assertThat(contents(builder)).isEqualTo(values.subList(0, 2));
        });
  }

  @Test
  void aCloseFromInsideACallbackWaitsUntilItReturns() {
    onEveryBuilder(
        builder -> {
          long inUse = pool.stats().inUseBytes();
          builder.edit(
              segment -> {
                builder.close();
                assertThat(builder.isOpen()).isFalse();
                assertThat(pool.stats().inUseBytes()).isEqualTo(inUse);
                assertThat(type.decode(segment)).isEqualTo(values);
              });
          assertThat(pool.stats().inUseBytes()).isZero();
          assertEnded(builder);
        });
  }

  @Test
  void aBuilderOnAWindowLendsTheRoomAfterThatWindow() {
    for (long max : List.of(3L, 1000L)) {
      onEveryBuilder(
          whole -> {
            long capacity = whole.capacity();
            W builder = keep(loneWindow(whole.build(), 10, 2).tryMutable().orElseThrow());
            builder.edit(_ -> {});
            assertThat(builder.capacity()).isEqualTo(capacity - 10);
            builder.appendUnzeroed(
                max,
                room -> {
                  room.copyFrom(Type.view(type.array(values.subList(0, 3))));
                  return 3;
                });
            assertThat(contents(builder))
                .isEqualTo(joined(values.subList(10, 12), values.subList(0, 3)));
          });
    }
  }

  @Test
  void aBuilderOnAWindowGrowsWhenSingleAppendsReachTheEndOfItsPage() {
    onEveryBuilder(
        whole -> {
          W builder = keep(loneWindow(whole.build(), 100, 20).tryMutable().orElseThrow());
          values.forEach(value -> type.add().accept(builder, value));
          assertThat(contents(builder)).isEqualTo(joined(values.subList(100, 120), values));
        });
  }
}
