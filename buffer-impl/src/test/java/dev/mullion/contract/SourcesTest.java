package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Chunks;
import dev.mullion.buffer.Int16Buffer;
import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.TypedBuffer;
import dev.mullion.buffer.TypedBuilder;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SourcesTest<B extends TypedBuffer<B, W, A>, W extends TypedBuilder<B, A>, A>
    extends Contract<B, W, A> {
  private static final int ZERO_PAGE_BYTES = 8 << 20;

  @Test
  void ofCopiesItsArrayAndTheOtherSourcesDoNot() {
    forEveryType(
        () -> {
          A array = type.array(values);
          MemorySegment place = Type.view(array);
          assertThat(place(keep(type.of().apply(array)), 0)).isNotEqualTo(place);
          assertThat(place(keep(type.constant().apply(array)), 0)).isEqualTo(place);
          assertThat(place(keep(type.unpinned().apply(place)), 0)).isEqualTo(place);
          assertThat(type.borrow().apply(array, lent -> place(lent, 0))).isEqualTo(place);
          assertThat(type.adopt().apply(array).intoArray()).isSameAs(array);
        });
  }

  @Test
  void closingOneEmptyBufferClosesNoOther() {
    forEveryType(
        () -> {
          B other = keep(type.empty().get());
          type.empty().get().close();
          assertThat(contents(other)).isEmpty();
          assertThat(keep(other.toMutable()).isEmpty()).isTrue();
        });
  }

  @Test
  void aStreamedValueThatDoesNotFitIsRefusedAndNotCut() {
    assertThat(Int8Buffer.from(IntStream.of(-128, 127)).toArray()).containsExactly(-128, 127);
    assertThat(Int16Buffer.from(IntStream.of(-32768, 32767)).toArray())
        .containsExactly(-32768, 32767);
    assertEachThrows(
        BAD_SIZE,
        () -> Int8Buffer.from(IntStream.of(128)),
        () -> Int8Buffer.from(IntStream.of(-129)),
        () -> Int16Buffer.from(IntStream.of(32768)),
        () -> Int16Buffer.from(IntStream.of(-32769)));
  }

  @Test
  void zeroesUpToEightMebibytesShareOneAlignedPageAndMoreAreFresh() {
    forEveryType(
        () -> {
          long most = ZERO_PAGE_BYTES / type.width();
          B full = keep(type.zeroed().apply(most));
          assertThat(place(full, 0)).isEqualTo(Int8Buffer.zeroed(1).borrowSegment());
          assertThat(place(full, 0).address() % 4096).isZero();
          assertThat(full.length()).isEqualTo(most);
          B fresh = keep(type.zeroed().apply(most + 1));
          assertThat(fresh.writesInPlace()).isTrue();
          assertThat(fresh.length()).isEqualTo(most + 1);
          assertThat(fresh.storageBytes()).isEqualTo(fresh.byteSize());
          assertThat(keep(fresh.slice(1, most)).equals(full)).isTrue();
          assertThat(keep(type.zeroed().apply(0)).isEmpty()).isTrue();
        });
  }

  @Test
  void aSegmentThatOtherThreadsCannotReadIsRefusedAndItsPinClosed() {
    forEveryType(
        () -> {
          AtomicInteger closes = new AtomicInteger();
          MemorySegment closed;
          try (Arena arena = Arena.ofConfined()) {
            MemorySegment confined = arena.allocate(16);
            assertThatThrownBy(() -> type.foreign().apply(confined, closes::incrementAndGet))
                .isInstanceOf(BAD_SIZE)
                .hasMessageContainingAll("16", "confined");
            closed = confined;
          }
          assertThatThrownBy(() -> type.foreign().apply(closed, closes::incrementAndGet))
              .isInstanceOf(BAD_SIZE)
              .hasMessageContainingAll("16", "closed");
          assertThat(closes).hasValue(2);
        });
  }

  @Test
  void foreignMemoryThatItsOwnerFreesTooEarlyThrowsAndDoesNotCrash() {
    forEveryType(
        () -> {
          B page;
          try (Arena arena = Arena.ofShared()) {
            page = keep(type.unpinned().apply(arena.allocate(64)));
          }
          assertEachThrows(
              CLOSED,
              () -> type.get().apply(page, 0L),
              page::toArray,
              page::hashCode,
              page::toMutable,
              () -> page.compact(pool));
        });
  }

  @Test
  void whatOutlivesABorrowIsReportedAndCutOffFromTheArray() {
    forEveryType(
        () -> {
          List<B> escaped = new ArrayList<>();
          Function<B, Object> leak =
              lent -> {
                lent.chunks(1).forEach(escaped::add);
                return escaped.add(lent.share());
              };
          assertThatThrownBy(() -> type.borrow().apply(type.array(values), leak))
              .isInstanceOf(CLOSED)
              .hasMessageContaining(bytes(LENGTH) + " bytes");
          assertThat(escaped).hasSize(LENGTH + 1).noneMatch(Buffer::isOpen);
          assertEachThrows(
              CLOSED, () -> type.get().apply(escaped.getFirst(), 0L), escaped.getLast()::share);
          escaped.forEach(Buffer::close);
        });
  }

  @Test
  void aLongBorrowStillCutsOffEveryHandleThatEscaped() {
    List<Int64Buffer> escaped = new ArrayList<>();
    Function<Int64Buffer, Object> keepEveryTenth =
        lent -> {
          for (int i = 0; i < 1000; i++) {
            Int64Buffer chunk = lent.chunks(1).iterator().next();
            if (i % 10 == 0) {
              escaped.add(chunk);
            } else {
              chunk.close();
            }
          }
          return assertThat(escaped).allMatch(Buffer::isOpen);
        };
    assertThatThrownBy(() -> Int64Buffer.borrow(new long[1], keepEveryTenth)).isInstanceOf(CLOSED);
    assertThat(escaped).hasSize(100).noneMatch(Buffer::isOpen);
  }

  @Test
  void aCursorThatOutlivesABorrowGivesNoChunk() {
    for (long[] values : List.of(new long[1], new long[3])) {
      List<Chunks<Int64Buffer>> escaped = new ArrayList<>();
      assertEachThrows(
          CLOSED,
          () -> Int64Buffer.borrow(values, lent -> escaped.add(lent.chunks(1))),
          () -> escaped.getFirst().iterator().next());
    }
  }

  @Test
  void theLentHandleClosesWithTheCallAndACompactCopyMayStay() {
    assertThat(Int64Buffer.borrow(new long[] {1, 2}, lent -> lent).isOpen()).isFalse();
    Int64Buffer copy = Int64Buffer.borrow(new long[] {1, 2}, Int64Buffer::compact);
    assertThat(copy.toArray()).containsExactly(1, 2);
  }

  @Test
  void theBorrowersOwnFailureIsNotHiddenByTheHandleThatItLeft() {
    Function<Int64Buffer, Object> failing =
        lent -> {
          throw new ArithmeticException(lent.share().toString());
        };
    Throwable thrown = catchThrowable(() -> Int64Buffer.borrow(new long[1], failing));
    assertThat(thrown).isInstanceOf(ArithmeticException.class);
    assertThat(thrown.getSuppressed()).singleElement().isInstanceOf(CLOSED);
  }

  @Test
  void aFileIsUnmappedAtItsLastClose() throws IOException {
    Int8Buffer file = Int8Buffer.map(fileOf(new byte[] {1, 2, 3}));
    MemorySegment mapping = file.borrowSegment();
    Int8Buffer tail = file.slice(2, 1);
    file.close();
    assertThat(mapping.isMapped()).isTrue();
    assertThat(tail.get(0)).isEqualTo((byte) 3);
    tail.close();
    assertThat(mapping.scope().isAlive()).isFalse();
  }

  @Test
  void anEmptyFileMapsAndAFolderOrMissingFileIsNamed() throws IOException {
    try (Int8Buffer empty = Int8Buffer.map(fileOf(new byte[0]))) {
      assertThat(empty.isEmpty()).isTrue();
    }
    assertThatThrownBy(() -> Int8Buffer.map(folder))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll(folder.toString(), "regular file");
    assertThatThrownBy(() -> Int8Buffer.map(folder.resolve("absent")))
        .isInstanceOf(NoSuchFileException.class)
        .hasMessageContaining("absent");
  }

  @Test
  void aFileSystemThatCannotMapSaysSo() throws IOException {
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("a.zip"), Map.of("create", true))) {
      Path entry = Files.write(zip.getPath("entry"), new byte[1]);
      assertEachThrows(UnsupportedOperationException.class, () -> Int8Buffer.map(entry));
    }
  }

  @Test
  void aForeignPartOfAnArrayShowsThatPartAlone() {
    forEveryType(
        () -> {
          MemorySegment array = Type.view(type.array(values));
          for (int from : List.of(0, 3)) {
            MemorySegment part = array.asSlice(bytes(from), bytes(4));
            for (MemorySegment segment : List.of(part, part.asReadOnly())) {
              B page = keep(type.unpinned().apply(segment));
              assertThat(type.getByInt().apply(page, 1)).isEqualTo(values.get(from + 1));
              assertThat(type.list(page.intoArray())).isEqualTo(values.subList(from, from + 4));
            }
          }
        });
  }
}
