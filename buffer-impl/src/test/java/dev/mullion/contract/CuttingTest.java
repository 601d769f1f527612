package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Chunks;
import dev.mullion.buffer.Float32Buffer;
import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.Split;
import dev.mullion.buffer.TypedBuffer;
import dev.mullion.buffer.TypedBuilder;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

class CuttingTest<B extends TypedBuffer<B, W, A>, W extends TypedBuilder<B, A>, A>
    extends Contract<B, W, A> {
  @Test
  void aShareIsANewHandleOnTheSameMemory() {
    onEveryPage(
        page -> {
          B share = keep(page.share());
          assertThat(share).isNotSameAs(page);
          assertThat(share.sameMemoryAs(page)).isTrue();
          assertThat(share.isSliced()).isFalse();
          page.close();
          assertThat(contents(share)).isEqualTo(values);
        });
  }

  @Test
  void aSliceOfASliceAddsItsOffsetAndCopiesNothing() {
    onEveryPage(
        page -> {
          B inner = keep(keep(page.slice(2, 10)).slice(3, 4));
          assertThat(contents(inner)).isEqualTo(values.subList(5, 9));
          assertThat(place(inner, 0)).isEqualTo(place(page, 5));
          assertThat(inner.offset()).isEqualTo(5);
          assertThat(inner.isSliced()).isTrue();
          assertThat(inner.sameMemoryAs(keep(page.slice(5, 4)))).isTrue();
          assertThat(inner.sameMemoryAs(keep(page.slice(5, 3)))).isFalse();
          assertThat(inner.sameMemoryAs(keep(page.slice(6, 4)))).isFalse();
          assertThat(keep(page.slice(0, LENGTH - 1)).isSliced()).isTrue();
        });
  }

  @Test
  void aCutOutsideTheWindowIsRefusedAndTakesNoReference() {
    onEveryPage(
        page -> {
          B window = loneWindow(page, 2, 10);
          assertEachThrows(
              BAD_RANGE,
              () -> window.slice(8, 3),
              () -> window.slice(11, 0),
              () -> window.slice(-1, 1),
              () -> window.slice(0, -1),
              () -> window.window(-1, 1),
              () -> window.window(1, -1),
              () -> window.window(99, -1),
              () -> window.splitAt(11),
              () -> window.splitAt(-1));
          assertEachThrows(BAD_SIZE, () -> window.chunks(0), () -> window.chunks(-1));
          assertThat(window.isExclusive()).isEqualTo(kind.isCounted());
        });
  }

  @Test
  void aWindowPastTheEndComesBackShortOrEmpty() {
    onEveryPage(
        page -> {
          B part = keep(page.slice(2, 10));
          assertThat(contents(keep(part.window(1, 2)))).isEqualTo(values.subList(3, 5));
          assertThat(contents(keep(part.window(8, 5)))).isEqualTo(values.subList(10, 12));
          assertThat(contents(keep(part.window(11, 5)))).isEmpty();
          assertThat(place(keep(part.window(8, 5)), 0)).isEqualTo(place(page, 10));
        });
  }

  @Test
  void aSplitClosesItsHalvesAndNotItsParent() {
    onEveryPage(
        page -> {
          for (int mid : List.of(0, 5, LENGTH)) {
            Split<B> halves = page.splitAt(mid);
            assertThat(contents(halves.left())).isEqualTo(values.subList(0, mid));
            assertThat(contents(halves.right())).isEqualTo(values.subList(mid, LENGTH));
            assertThat(place(halves.right(), 0)).isEqualTo(place(page, mid));
            halves.close();
            assertThat(halves.left().isOpen() || halves.right().isOpen()).isFalse();
            assertThat(page.isExclusive()).isEqualTo(kind.isCounted());
          }
        });
  }

  @Test
  void chunksAreConsecutiveWindowsThatOutliveTheirCursorAndParent() {
    for (int rows : List.of(1, 2, 50, LENGTH - 1, LENGTH)) {
      onEveryPage(
          page -> {
            MemorySegment start = page.borrowSegment();
            List<B> chunks = new ArrayList<>();
            try (Chunks<B> cursor = loneWindow(page, 1, LENGTH - 1).chunks(rows)) {
              cursor.forEach(chunk -> chunks.add(keep(chunk)));
            }
            assertThat(chunks).hasSize(Math.ceilDiv(LENGTH - 1, rows));
            for (int i = 0; i < chunks.size(); i++) {
              int from = 1 + i * rows;
              assertThat(place(chunks.get(i), 0)).isEqualTo(start.asSlice(bytes(from)));
              assertThat(contents(chunks.get(i)))
                  .isEqualTo(values.subList(from, Math.min(LENGTH, from + rows)));
              chunks.get(i).close();
            }
          });
    }
  }

  @Test
  void aCursorAloneKeepsTheStorageUntilItsLastChunkCloses() {
    onEveryPage(
        page -> {
          Iterator<B> chunks = page.chunks(1).iterator();
          page.close();
          for (int i = 0; i < LENGTH; i++) {
            try (B chunk = chunks.next()) {
              assertThat(type.get().apply(chunk, 0L)).isEqualTo(values.get(i));
              assertThat(chunk.isExclusive()).isEqualTo(kind.isCounted() && i == LENGTH - 1);
            }
          }
          assertThat(chunks.hasNext()).isFalse();
          assertEachThrows(NoSuchElementException.class, chunks::next);
        });
  }

  @Test
  void aCursorClosedAtAnyPointLeavesItsLastChunkOpenAndLeaksNothing() {
    forEveryType(
        () -> {
          B page = keep(pooled(values));
          for (int taken = 1; taken <= LENGTH; taken++) {
            Chunks<B> cursor = page.chunks(1);
            Iterator<B> chunks = cursor.iterator();
            for (int i = 1; i < taken; i++) {
              chunks.next().close();
            }
            try (B last = chunks.next()) {
              cursor.close();
              cursor.close();
              assertThat(type.get().apply(last, 0L)).isEqualTo(values.get(taken - 1));
              assertThat(page.isExclusive()).isFalse();
            }
            assertThat(page.isExclusive()).isTrue();
          }
        });
  }

  @Test
  void aCursorIteratesOnceAndNotAfterItIsClosed() {
    onEveryPage(
        page -> {
          Chunks<B> cursor = page.chunks(4);
          Iterator<B> chunks = cursor.iterator();
          assertEachThrows(CLOSED, cursor::iterator);
          cursor.close();
          Chunks<B> unused = page.chunks(4);
          unused.close();
          assertEachThrows(CLOSED, chunks::hasNext, chunks::next, unused::iterator);
        });
  }

  @Test
  void anEmptyBufferHasNoChunksAndItsCursorHoldsNothing() {
    onEveryPage(
        page -> {
          B empty = loneWindow(page, 3, 0);
          Chunks<B> cursor = empty.chunks(4);
          assertThat(cursor.iterator().hasNext()).isFalse();
          assertThat(empty.isExclusive()).isEqualTo(kind.isCounted());
          cursor.close();
          assertThat(empty.isOpen()).isTrue();
        });
  }

  @Test
  void aWindowExpandsToTheLastValueAndNotIntoSpareCapacity() {
    onEveryPage(
        page -> {
          B rest = keep(keep(page.slice(5, 2)).expandToEnd());
          assertThat(contents(rest)).isEqualTo(values.subList(5, LENGTH));
          assertThat(place(rest, 0)).isEqualTo(place(page, 5));
        });
  }

  @Test
  void aCastSharesTheBytesAndNeedsOnlyItsWindowToDivide() {
    onEveryPage(
        page -> {
          Int8Buffer bytes = keep(Int8Buffer.reinterpret(page));
          assertThat(bytes.sameMemoryAs(page)).isTrue();
          assertThat(bytes.toArray()).isEqualTo(type.encode(values));
          assertThat(keep(Int64Buffer.reinterpret(keep(bytes.slice(3, 16)))).length()).isEqualTo(2);
          assertThatThrownBy(() -> Int64Buffer.reinterpret(keep(bytes.slice(0, 17))))
              .isInstanceOf(BAD_SIZE)
              .hasMessageContainingAll("17 ", " 8");
        });
  }

  @Test
  void columnsOfMixedTypesGoInOneList() {
    var columns = List.of(Int64Buffer.of(1, 2), Float32Buffer.of(3, 4));
    assertThat(columns.stream().map(column -> column.slice(1, 1).toString()))
        .containsExactly("[2]", "[4.0]");
    columns.forEach(Buffer::close);
    assertThat(columns).noneMatch(Buffer::isOpen);
  }

  @Test
  void everyLengthGivesItsNumberOfChunksAndKeepsNoReference() {
    onEveryPage(
        page -> {
          for (int length = 0; length <= LENGTH; length++) {
            for (int rows = 1; rows <= 2; rows++) {
              int count = 0;
              try (B window = page.slice(0, length)) {
                for (B chunk : window.chunks(rows)) {
                  chunk.close();
                  count++;
                }
              }
              assertThat(count).as("chunks in %d", length).isEqualTo(Math.ceilDiv(length, rows));
            }
          }
          assertThat(page.isExclusive()).isEqualTo(kind.isCounted());
        });
  }
}
