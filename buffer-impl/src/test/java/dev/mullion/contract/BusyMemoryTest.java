package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.Int8Builder;
import dev.mullion.buffer.MemoryLimitException;
import dev.mullion.buffer.PagePool;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The JDK refuses to free memory that a channel is using. Here a full pipe keeps it in use. */
class BusyMemoryTest {
  private static final int SIZE = 2 << 20;

  /** A write of a buffer's raw segment, which stays in progress until this is closed. */
  private static final class StuckWrite implements AutoCloseable {
    private final Pipe pipe = Pipe.open();
    private final CompletableFuture<Void> done = new CompletableFuture<>();

    StuckWrite(Buffer page) throws IOException {
      ByteBuffer bytes = page.borrowSegment().asByteBuffer();
      Thread.ofPlatform()
          .daemon()
          .start(
              () -> {
                try (Pipe.SinkChannel sink = pipe.sink()) {
                  sink.write(bytes);
                  done.complete(null);
                } catch (IOException | RuntimeException e) {
                  done.completeExceptionally(e);
                }
              });
      assertThat(pipe.source().read(ByteBuffer.allocate(1))).isOne();
    }

    @Override
    public void close() throws IOException {
      try (Pipe.SourceChannel source = pipe.source()) {
        assertThat(Channels.newInputStream(source).readAllBytes().length).isEqualTo(SIZE - 1);
      }
      done.join();
    }
  }

  @Test
  void theHandleClosesAndItsPageStaysChargedUntilTheWriteEnds() throws IOException {
    try (PagePool pool = PagePool.strict(SIZE)) {
      Int8Buffer page = Int8Buffer.zeroed(SIZE).compact(pool);
      try (StuckWrite _ = new StuckWrite(page)) {
        page.close();
        assertThat(page.isOpen()).isFalse();
        assertThat(pool.stats().inUseBytes()).isEqualTo(SIZE);
        assertThatThrownBy(() -> Int8Builder.allocate(pool, 1))
            .isInstanceOf(MemoryLimitException.class);
      }
      assertThat(pool.stats().inUseBytes()).isZero();
    }
  }

  @Test
  void thePoolClosesCleanlyRightAfterTheWriteEnds() throws IOException {
    PagePool pool = PagePool.strict(SIZE);
    Int8Buffer page = Int8Buffer.zeroed(SIZE).compact(pool);
    MemorySegment memory = page.borrowSegment();
    try (StuckWrite _ = new StuckWrite(page)) {
      page.close();
    }
    pool.close();
    assertThat(memory.scope().isAlive()).isFalse();
  }

  @Test
  void anIdlePageThatCannotBeFreedYetStillCountsAgainstTheLimit() throws IOException {
    try (PagePool pool = PagePool.withLimit(SIZE + 64);
        Int8Builder _ = Int8Builder.allocate(pool, 64)) {
      Int8Buffer page = Int8Buffer.zeroed(SIZE).compact(pool);
      try (StuckWrite _ = new StuckWrite(page)) {
        page.close();
        assertThatThrownBy(() -> Int8Builder.allocate(pool, 1))
            .isInstanceOf(MemoryLimitException.class)
            .hasMessageContaining(SIZE + 64 + " bytes");
        assertThat(pool.stats().idleBytes()).isEqualTo(SIZE);
      }
      Int8Builder.allocate(pool, 1).close();
      assertThat(pool.stats().idleBytes()).isEqualTo(64);
    }
  }

  @Test
  void aBusyMappingIsUnmappedLaterThoughNobodyCallsAgain(@TempDir Path folder)
      throws IOException, InterruptedException {
    Int8Buffer file = Int8Buffer.map(Files.write(folder.resolve("file"), new byte[SIZE]));
    MemorySegment mapping = file.borrowSegment();
    try (StuckWrite _ = new StuckWrite(file)) {
      file.close();
      // Long enough for the first retries to fail too.
      Thread.sleep(250);
      assertThat(mapping.scope().isAlive()).isTrue();
    }
    Patience.await(() -> !mapping.scope().isAlive());
  }
}
