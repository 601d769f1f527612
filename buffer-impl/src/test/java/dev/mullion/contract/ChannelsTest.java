package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int64Builder;
import dev.mullion.buffer.PagePool;
import dev.mullion.buffer.TypedBuffer;
import dev.mullion.buffer.TypedBuilder;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.IllegalBlockingModeException;
import java.nio.channels.Pipe;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ChannelsTest<B extends TypedBuffer<B, W, A>, W extends TypedBuilder<B, A>, A>
    extends Contract<B, W, A> {
  @Test
  void aWindowIsWrittenAsBareLittleEndianValues() {
    onEveryPage(
        page -> {
          B window = keep(page.slice(2, 5));
          byte[] expected = type.encode(values.subList(2, 7));
          Trickle trickle = new Trickle(new byte[0], 3);
          window.writeTo(trickle);
          assertThat(trickle.output.toByteArray()).isEqualTo(expected);

          Path file = fileOf(new byte[0]);
          try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            window.writeTo(channel, expected.length);
            assertThat(channel.position()).isZero();
            window.writeTo(channel);
          }
          assertThat(type.decode(MemorySegment.ofArray(Files.readAllBytes(file))))
              .isEqualTo(joined(values.subList(2, 7), values.subList(2, 7)));
        });
  }

  @Test
  void readingAppendsExactlyTheValuesAskedFor() {
    onEveryBuilder(
        builder -> {
          builder.truncate(1);
          Trickle trickle = new Trickle(type.encode(values), 3);
          builder.readFrom(trickle, 2);
          assertThat(trickle.input.position()).isEqualTo(bytes(2));
          FileChannel file = keep(FileChannel.open(fileOf(type.encode(values))));
          builder.readFrom(file, bytes(5), 3);
          builder.readFrom(file, 0, 0);
          builder.readFrom(file, LENGTH);
          assertThat(contents(builder))
              .isEqualTo(
                  joined(values.subList(0, 1), values.subList(0, 2), values.subList(5, 8), values));
        });
  }

  @Test
  void shortInputSaysHowShortAndLeavesTheBuilderAsItWas() {
    onEveryBuilder(
        builder -> {
          long inUse = pool.stats().inUseBytes();
          FileChannel file = keep(FileChannel.open(fileOf(new byte[37])));
          assertThatThrownBy(() -> builder.readFrom(new Trickle(new byte[37], 3), 500))
              .isInstanceOf(EOFException.class)
              .hasMessageContainingAll(" 37 ", " " + bytes(500) + " ");
          assertEachThrows(
              EOFException.class,
              () -> builder.readFrom(file, 37, 1),
              () -> builder.readFrom(file, 38));
          assertThat(contents(builder)).isEqualTo(values);
          assertThat(pool.stats().inUseBytes()).isEqualTo(inUse);
        });
  }

  @Test
  void aPageOfManyBlocksArrivesWhole() throws IOException {
    long[] numbers = new SplittableRandom(1).longs(30_001).toArray();
    try (PagePool pages = PagePool.withLimit(1 << 20);
        FileChannel file =
            FileChannel.open(
                fileOf(new byte[0]), StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      for (Int64Builder builder :
          List.of(Int64Builder.allocate(0), Int64Builder.allocate(pages, 0))) {
        Int64Buffer.constant(numbers).writeTo(file, 5);
        builder.readFrom(file, 5, numbers.length);
        Trickle sink = new Trickle(new byte[0], 9999);
        try (Int64Buffer page = builder.build()) {
          page.writeTo(sink);
        }
        try (Int64Builder back = Int64Builder.allocate(0)) {
          assertThatThrownBy(() -> back.readFrom(file, 5, 40_000)).hasMessageContaining(" 240008 ");
          back.readFrom(new Trickle(sink.output.toByteArray(), 9999), numbers.length);
          assertThat(back.toArray()).isEqualTo(numbers);
        }
      }
    }
  }

  @Test
  void aPositionThatNoFileHasIsRefused() {
    forEveryType(
        () -> {
          B page = keep(pooled(values));
          W builder = keep(type.allocate().apply(0));
          FileChannel file =
              keep(
                  FileChannel.open(
                      fileOf(new byte[8]), StandardOpenOption.READ, StandardOpenOption.WRITE));
          for (long position : List.of(-1L, Long.MAX_VALUE - 1)) {
            assertThatThrownBy(() -> page.writeTo(file, position))
                .isInstanceOf(BAD_SIZE)
                .hasMessageContaining(Long.toString(position));
            assertThatThrownBy(() -> builder.readFrom(file, position, 2))
                .isInstanceOf(BAD_SIZE)
                .hasMessageContaining(Long.toString(position));
          }
        });
  }

  @Test
  void aChannelThatWouldSpinOrIsClosedIsRefusedAndTakesNoReference() {
    forEveryType(
        () -> {
          B page = keep(pooled(values));
          W builder = keep(type.allocateIn().apply(pool, 0L));
          Pipe pipe = Pipe.open();
          page.writeTo(keep(pipe.sink()));
          builder.readFrom(keep(pipe.source()), 1);
          pipe.sink().configureBlocking(false);
          pipe.source().configureBlocking(false);
          assertEachThrows(
              IllegalBlockingModeException.class,
              () -> page.writeTo(pipe.sink()),
              () -> builder.readFrom(pipe.source(), 1));
          WritableByteChannel closed = Channels.newChannel(OutputStream.nullOutputStream());
          closed.close();
          assertEachThrows(ClosedChannelException.class, () -> page.writeTo(closed));
          assertThat(page.isExclusive()).isTrue();
          assertThat(contents(builder)).isEqualTo(values.subList(0, 1));
        });
  }

  @Test
  void aWriteKeepsItsStorageWhenItsHandleIsClosedHalfWay() {
    onEveryPage(
        page -> {
          Trickle sink = new Trickle(new byte[0], 16);
          sink.beforeWrite =
              () -> {
                if (page.isOpen()) {
                  assertThat(page.tryMutable()).isEmpty();
                  page.close();
                }
                assertThat(pool.stats().inUseBytes() > 0).isEqualTo(kind.isPooled());
              };
          page.writeTo(sink);
          assertThat(sink.output.toByteArray()).isEqualTo(type.encode(values));
        });
  }

  /** A channel that moves few bytes a call, and on every third call none. */
  private static final class Trickle implements ReadableByteChannel, WritableByteChannel {
    final ByteBuffer input;
    final ByteArrayOutputStream output = new ByteArrayOutputStream();
    Runnable beforeWrite = () -> {};
    private final int most;
    private int calls;

    Trickle(byte[] input, int most) {
      this.input = ByteBuffer.wrap(input);
      this.most = most;
    }

    @Override
    public int read(ByteBuffer target) {
      if (!input.hasRemaining()) {
        return -1;
      }
      byte[] piece = take(input, target.remaining());
      target.put(piece);
      return piece.length;
    }

    @Override
    public int write(ByteBuffer source) {
      beforeWrite.run();
      byte[] piece = take(source, most);
      output.writeBytes(piece);
      return piece.length;
    }

    private byte[] take(ByteBuffer source, int room) {
      int size = Math.min(Math.min(most, room), source.remaining());
      byte[] piece = new byte[++calls % 3 == 0 ? 0 : size];
      source.get(piece);
      return piece;
    }

    @Override
    public boolean isOpen() {
      return true;
    }

    @Override
    public void close() {}
  }
}
