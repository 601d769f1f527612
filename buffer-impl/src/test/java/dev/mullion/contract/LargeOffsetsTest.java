package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.buffer.Chunks;
import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.Int8Builder;
import dev.mullion.buffer.PagePool;
import dev.mullion.buffer.TypedBuffer;
import dev.mullion.buffer.TypedBuilder;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The known fault of offsets cut to an {@code int}. A sparse file makes most of this cheap. */
class LargeOffsetsTest<B extends TypedBuffer<B, W, A>, W extends TypedBuilder<B, A>, A>
    extends Contract<B, W, A> {
  private static final long PAST_INT = (1L << 31) + 8;
  private static final long LARGEST = 1L << 56;

  /** A file of holes, but for some bytes at its end. */
  private Path sparseFile(long position, byte[] tail) throws IOException {
    Path file = Files.createTempDirectory(folder, null).resolve("sparse");
    try (FileChannel channel =
        FileChannel.open(
            file,
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.WRITE,
            StandardOpenOption.SPARSE)) {
      Int8Buffer.constant(tail).writeTo(channel, position);
    }
    return file;
  }

  @Test
  void valuesPastTwoToTheThirtyFirstAreReadCutAndCopied() {
    forEveryType(
        () -> {
          B huge = keep(as(Int8Buffer.map(sparseFile(bytes(PAST_INT), type.encode(values)))));
          assertThat(huge.length()).isEqualTo(PAST_INT + LENGTH);
          assertThat(type.get().apply(huge, PAST_INT + 1)).isEqualTo(values.get(1));
          assertThat(type.getByInt().apply(huge, Integer.MAX_VALUE))
              .isEqualTo(type.zeroes(1).getFirst());
          assertThat(((Iterable<?>) huge).iterator().hasNext()).isTrue();
          assertThat(huge.toString()).contains(Long.toString(huge.length()));

          List<B> chunks = new ArrayList<>();
          huge.chunks(PAST_INT).forEach(chunk -> chunks.add(keep(chunk)));
          assertThat(chunks.getFirst().length()).isEqualTo(PAST_INT);
          List<B> tails =
              List.of(
                  chunks.getLast(),
                  keep(huge.slice(PAST_INT, LENGTH)),
                  keep(huge.window(PAST_INT, PAST_INT)),
                  keep(huge.splitAt(PAST_INT)).right(),
                  keep(keep(huge.slice(PAST_INT, 0)).expandToEnd()));
          for (B tail : tails) {
            assertThat(tail.offset()).isEqualTo(PAST_INT);
            assertThat(type.getByInt().apply(tail, 1)).isEqualTo(values.get(1));
            assertThat(contents(tail)).isEqualTo(values);
            assertThat(tail.hashCode()).isEqualTo(keep(tail.compact(pool)).hashCode());
          }

          A array = type.newArray(LENGTH);
          huge.copyTo(PAST_INT, array, 0, LENGTH);
          assertThat(type.list(array)).isEqualTo(values);
          W builder = keep(type.allocate().apply(0));
          builder.addAll(huge, PAST_INT, LENGTH);
          assertThat(contents(builder)).isEqualTo(values);
        });
  }

  @Test
  void whatCannotFitAnArrayOrAnIntIsRefusedAndNotCut() throws IOException {
    try (Int8Buffer huge = Int8Buffer.map(sparseFile(1L << 32, new byte[1]));
        Int8Buffer most = huge.slice(1, Integer.MAX_VALUE)) {
      assertThatThrownBy(huge::toArray).isInstanceOf(BAD_SIZE).hasMessageContaining("4294967297");
      assertEachThrows(BAD_SIZE, huge::intoArray, huge::toMutable, huge::compact, huge::toConstant);
      assertEachThrows(
          BAD_RANGE, () -> huge.copyTo(new byte[1]), () -> huge.get(Integer.MIN_VALUE));
      assertEachThrows(ArithmeticException.class, huge::intLength);
      assertThat(most.intLength()).isEqualTo(Integer.MAX_VALUE);
      assertThat(huge.stream().count()).isEqualTo(huge.length());
    }
  }

  @Test
  void byteOffsetsAndFilePositionsPastFourGibibytesAreExact() throws IOException {
    long position = (1L << 32) + 3;
    byte[] tail = {1, 2, 3, 4, 5, 6, 7, 8};
    Path file = sparseFile(position, tail);
    try (Int8Buffer huge = Int8Buffer.map(file);
        FileChannel channel = FileChannel.open(file);
        Int8Builder read = Int8Builder.allocate(0)) {
      assertThat(huge.getLongAt(position)).isEqualTo(0x0807060504030201L);
      assertThat(huge.mismatch(position, 8, Int8Buffer.constant(tail), 0, 8)).isEqualTo(-1);
      assertThat(huge.mismatch(0, 11, huge, position - 3, 11)).isEqualTo(3);
      read.readFrom(channel, position, 8);
      assertThat(read.toArray()).isEqualTo(tail);
    }
  }

  /** Needs 5 GiB of real memory. */
  @Test
  @Tag("long")
  void aPagePastTwoGibibytesIsZeroedWrittenGrownAndSentThroughAFile() throws IOException {
    Path file = folder.resolve("huge");
    try (Int8Builder builder = Int8Buffer.zeroed(PAST_INT).tryMutable().orElseThrow()) {
      assertThat(builder.get(PAST_INT - 1)).isZero();
      builder.fill((byte) 5);
      builder.set(PAST_INT - 1, (byte) 6);
      builder.addShort((short) 0x0807);
      try (Int8Buffer built = builder.build();
          FileChannel channel =
              FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
        built.writeTo(channel);
      }
    }
    try (PagePool large = PagePool.withLimit(3L << 30);
        Int8Builder builder = Int8Builder.allocate(large, 0);
        FileChannel channel = FileChannel.open(file)) {
      builder.readFrom(channel, 0, PAST_INT + 2);
      try (Int8Buffer read = builder.build();
          Int8Buffer mapped = Int8Buffer.map(file)) {
        assertThat(read.getIntAt(PAST_INT - 2)).isEqualTo(0x08070605);
        assertThat(read.equals(mapped)).isTrue();
        assertThat(read.mismatch(0, PAST_INT, mapped, 1, PAST_INT)).isEqualTo(PAST_INT - 2);
      }
    }
  }

  @Test
  void offsetsAreExactUpToTheLargestSize() {
    try (Int8Buffer largest = Int8Buffer.foreign(neverRead(LARGEST));
        Int8Buffer end = largest.slice(LARGEST, 0);
        Chunks<Int8Buffer> chunks = largest.chunks(LARGEST / 2 - 1)) {
      assertThat(end.offset()).isEqualTo(LARGEST);
      List<List<Long>> windows = new ArrayList<>();
      for (Int8Buffer chunk : chunks) {
        try (chunk) {
          windows.add(List.of(chunk.offset(), chunk.length()));
        }
      }
      assertThat(windows)
          .containsExactly(
              List.of(0L, LARGEST / 2 - 1),
              List.of(LARGEST / 2 - 1, LARGEST / 2 - 1),
              List.of(LARGEST - 2, 2L));
    }
  }

  @Test
  void aSegmentPastTheLargestSizeIsRefusedAndItsPinClosed() {
    AtomicInteger closes = new AtomicInteger();
    assertThatThrownBy(() -> Int8Buffer.foreign(neverRead(LARGEST + 1), closes::incrementAndGet))
        .isInstanceOf(BAD_SIZE)
        .hasMessageContainingAll(Long.toString(LARGEST + 1), Long.toString(LARGEST));
    assertThat(closes).hasValue(1);
  }

  @SuppressWarnings("restricted") // No machine has this much memory.
  private static MemorySegment neverRead(long bytes) {
    return MemorySegment.NULL.reinterpret(bytes);
  }

  @Test
  void theLargestIntIsAnIndexLikeAnyOther() throws IOException {
    try (Int8Buffer huge = Int8Buffer.map(sparseFile(Integer.MAX_VALUE, new byte[] {7}));
        Int8Buffer shorter = huge.slice(0, Integer.MAX_VALUE)) {
      assertThat(huge.get(Integer.MAX_VALUE)).isEqualTo((byte) 7);
      assertEachThrows(BAD_RANGE, () -> shorter.get(Integer.MAX_VALUE));
    }
  }
}
