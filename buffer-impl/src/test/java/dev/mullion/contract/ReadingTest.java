package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.buffer.Float32Buffer;
import dev.mullion.buffer.Float64Buffer;
import dev.mullion.buffer.Int32Buffer;
import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.TypedBuffer;
import dev.mullion.buffer.TypedBuilder;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class ReadingTest<B extends TypedBuffer<B, W, A>, W extends TypedBuilder<B, A>, A>
    extends Contract<B, W, A> {
  @Test
  void everyWayToReadAWindowGivesItsValues() {
    onEveryPage(
        page -> {
          B window = keep(page.slice(3, 5));
          List<Number> expected = values.subList(3, 8);
          for (int i = 0; i < 5; i++) {
            assertThat(type.get().apply(window, (long) i)).isEqualTo(expected.get(i));
            assertThat(type.getByInt().apply(window, i)).isEqualTo(expected.get(i));
          }
          assertThat(contents(window)).isEqualTo(expected);
          assertThat(type.decode(window.borrowSegment())).isEqualTo(expected);
          assertThat(widened(type.stream().apply(window).iterator()))
              .isEqualTo(widened(expected.iterator()));
          assertThat(widened(((Iterable<?>) window).iterator()))
              .isEqualTo(widened(expected.iterator()));
          assertThat(contents(keep(type.restream().apply(window)))).isEqualTo(expected);
        });
  }

  private static List<Number> widened(Iterator<?> values) {
    List<Number> wide = new ArrayList<>();
    while (values.hasNext()) {
      Number value = (Number) values.next();
      boolean floating = value instanceof Float || value instanceof Double;
      wide.add(floating ? (Number) value.doubleValue() : (Number) value.longValue());
    }
    assertEachThrows(NoSuchElementException.class, values::next);
    return wide;
  }

  @Test
  void aStreamSplitsInOrderDownToSingleValues() {
    onEveryPage(
        page -> {
          List<Number> read = new ArrayList<>();
          splitFully(type.stream().apply(page).spliterator(), read);
          assertThat(widened(read.iterator())).isEqualTo(widened(values.iterator()));
        });
  }

  private static void splitFully(Spliterator<? extends Number> range, List<Number> read) {
    long size = range.getExactSizeIfKnown();
    Spliterator<? extends Number> first = range.trySplit();
    if (first == null) {
      assertThat(size).isOne();
      if (read.size() % 2 == 0) {
        range.forEachRemaining(read::add);
      } else {
        assertThat(range.tryAdvance(read::add)).isTrue();
      }
      assertThat(range.tryAdvance(read::add)).isFalse();
    } else {
      assertThat(first.estimateSize()).isEqualTo(size / 2);
      splitFully(first, read);
      splitFully(range, read);
    }
  }

  @Test
  void aStreamThrowsAtTheFirstValueAfterItsHandleCloses() {
    onEveryPage(
        page -> {
          List<Number> read = new ArrayList<>();
          Spliterator<? extends Number> all = type.stream().apply(page).spliterator();
          assertEachThrows(
              CLOSED,
              () ->
                  all.forEachRemaining(
                      value -> {
                        read.add(value);
                        page.close();
                      }));
          assertThat(read).hasSize(1);
        });
  }

  @Test
  void aParallelStreamKeepsTheOrder() {
    long[] numbers = LongStream.range(0, 10_000).toArray();
    try (Int64Buffer buffer = Int64Buffer.of(numbers)) {
      assertThat(buffer.stream().parallel().toArray()).isEqualTo(numbers);
      assertThat(buffer.stream().parallel().sum()).isEqualTo(49_995_000);
    }
  }

  @Test
  void sizesCountValuesUnlessTheirNameSaysBytes() {
    onEveryPage(
        page -> {
          assertThat(page.length()).isEqualTo(LENGTH);
          assertThat(page.intLength()).isEqualTo(LENGTH);
          assertThat(page.byteSize()).isEqualTo(bytes(LENGTH));
          assertThat(page.isEmpty()).isFalse();
          assertThat(keep(page.slice(4, 0)).isEmpty()).isTrue();
        });
  }

  @Test
  void anIndexOutsideTheWindowIsRefusedThoughTheStorageHasIt() {
    onEveryPage(
        page -> {
          B window = keep(page.slice(3, 5));
          assertEachThrows(
              BAD_RANGE,
              () -> type.get().apply(window, -1L),
              () -> type.getByInt().apply(window, -1),
              () -> type.getByInt().apply(window, 5),
              () -> window.copyTo(3, type.newArray(9), 0, 3));
          assertThatThrownBy(() -> type.get().apply(window, 7L))
              .isInstanceOf(BAD_RANGE)
              .hasMessageContainingAll("7", "5");
        });
  }

  @Test
  void copiesFillTheirPartOfTheTargetAndNoMore() {
    onEveryPage(
        page -> {
          B window = keep(page.slice(3, 5));
          List<Number> atTheStart = joined(values.subList(3, 8), type.zeroes(1));
          A whole = type.newArray(6);
          window.copyTo(whole);
          assertThat(type.list(whole)).isEqualTo(atTheStart);
          MemorySegment segment = Arena.ofAuto().allocate(bytes(6));
          window.copyTo(segment);
          assertThat(type.decode(segment)).isEqualTo(atTheStart);
          A part = type.newArray(6);
          window.copyTo(2, part, 1, 3);
          assertThat(type.list(part))
              .isEqualTo(joined(type.zeroes(1), values.subList(5, 8), type.zeroes(2)));
        });
  }

  @Test
  void aTargetThatIsTooSmallIsLeftAlone() {
    onEveryPage(
        page -> {
          A target = type.newArray(LENGTH - 1);
          assertEachThrows(
              BAD_RANGE,
              () -> page.copyTo(target),
              () -> page.copyTo(Type.view(target)),
              () -> page.copyTo(0, target, LENGTH - 2, 2),
              () -> page.copyTo(0, target, -1, 2));
          assertThat(type.list(target)).isEqualTo(type.zeroes(LENGTH - 1));
        });
  }

  @Test
  void noReadGivesAWayToWrite() {
    onEveryPage(
        page -> {
          Type.view(page.toArray()).fill((byte) 7);
          assertThat(page.borrowSegment().isReadOnly()).isTrue();
          assertThat(page.borrowSegment().heapBase()).isEmpty();
          assertThat(contents(page)).isEqualTo(values);
        });
  }

  @Test
  void equalValuesAreEqualWhereverTheyLive() {
    onEveryPage(
        page -> {
          for (int length : List.of(0, 1, 7, 8, 9, 21)) {
            B window = keep(page.slice(3, length));
            B twin = keep(type.of().apply(type.array(values.subList(3, 3 + length))));
            assertThat(window.equals(twin) && twin.equals(window)).isTrue();
            assertThat(window.hashCode()).isEqualTo(twin.hashCode());
            assertThat(window.equals(keep(page.slice(3, length + 1)))).isFalse();
            assertThat(window.sameMemoryAs(twin)).isFalse();
          }
        });
  }

  @Test
  void aChangeInAnyByteChangesEqualityAndTheHash() {
    forEveryType(
        () -> {
          byte[] bytes = type.encode(values.subList(0, 19));
          B original = keep(as(Int8Buffer.of(bytes)));
          for (int i = 0; i < bytes.length; i++) {
            byte[] changed = bytes.clone();
            changed[i] ^= 1;
            B other = keep(as(Int8Buffer.adopt(changed)));
            assertThat(original.equals(other)).isFalse();
            assertThat(original.hashCode()).isNotEqualTo(other.hashCode());
          }
        });
  }

  @Test
  void floatsAreComparedBitForBit() {
    double otherNan = Double.longBitsToDouble(0x7FF8_0000_0000_0001L);
    assertThat((Object) Float64Buffer.of(Double.NaN))
        .isEqualTo(Float64Buffer.of(Double.NaN))
        .isNotEqualTo(Float64Buffer.of(otherNan));
    assertThat((Object) Float32Buffer.of(0f)).isNotEqualTo(Float32Buffer.of(-0f));
  }

  @Test
  void theSameBitsOfAnotherTypeAreNotEqual() {
    assertThat((Object) Int64Buffer.of(0))
        .isNotEqualTo(Float64Buffer.of(0))
        .isNotEqualTo(Int32Buffer.of(0, 0))
        .isNotEqualTo(List.of(0L));
  }

  @Test
  void textShowsTheValuesAndIsShortenedWhenLong() {
    onEveryPage(
        page -> {
          assertThat(keep(page.slice(1, 2))).hasToString(values.subList(1, 3).toString());
          assertThat(keep(page.slice(1, 0))).hasToString("[]");
          assertThat(page.toString())
              .startsWith("[" + values.get(0) + ", " + values.get(1))
              .contains("...", LENGTH + " values")
              .hasSizeLessThan(values.toString().length() / 2);
          page.close();
          assertThat(page.toString()).contains("closed");
        });
  }

  @Test
  void widerValuesAreReadAtAnyByteOfTheWindow() {
    onEveryPage(
        page -> {
          Int8Buffer window = keep(keep(Int8Buffer.reinterpret(page)).slice(3, 17));
          ByteBuffer expected =
              ByteBuffer.wrap(type.encode(values), 3, 17).slice().order(ByteOrder.LITTLE_ENDIAN);
          for (int at = 0; at <= 9; at++) {
            assertThat(window.getShortAt(at + 6)).isEqualTo(expected.getShort(at + 6));
            assertThat(window.getIntAt(at + 4)).isEqualTo(expected.getInt(at + 4));
            assertThat(window.getFloatAt(at + 4)).isEqualTo(expected.getFloat(at + 4));
            assertThat(window.getLongAt(at)).isEqualTo(expected.getLong(at));
            assertThat(window.getDoubleAt(at)).isEqualTo(expected.getDouble(at));
          }
          assertEachThrows(
              BAD_RANGE,
              () -> window.getShortAt(16),
              () -> window.getIntAt(14),
              () -> window.getFloatAt(14),
              () -> window.getLongAt(10),
              () -> window.getDoubleAt(10),
              () -> window.getShortAt(-1));
          window.close();
          assertEachThrows(
              CLOSED,
              () -> window.getShortAt(0),
              () -> window.getIntAt(0),
              () -> window.getFloatAt(0),
              () -> window.getLongAt(0),
              () -> window.getDoubleAt(0));
        });
  }

  @Test
  void mismatchCountsFromTheStartOfItsRanges() {
    Int8Buffer one = text("...columnar").slice(2, 9);
    Int8Buffer other = text("a colossal column").slice(1, 16);
    assertThat(one.mismatch(1, 8, other, 1, 8)).isEqualTo(3);
    assertThat(one.mismatch(1, 6, other, 10, 6)).isEqualTo(-1);
    assertThat(one.mismatch(1, 8, other, 10, 6)).isEqualTo(6);
    assertThat(one.mismatch(1, 2, other, 10, 6)).isEqualTo(2);
    assertThat(one.mismatch(0, 1, other, 0, 1)).isZero();
    assertThat(one.mismatch(9, 0, other, 0, 0)).isEqualTo(-1);
    assertEachThrows(
        BAD_RANGE, () -> one.mismatch(-1, 1, other, 0, 1), () -> one.mismatch(0, 1, other, -1, 1));
  }

  private static Int8Buffer text(String text) {
    return Int8Buffer.adopt(text.getBytes(StandardCharsets.US_ASCII));
  }
}
