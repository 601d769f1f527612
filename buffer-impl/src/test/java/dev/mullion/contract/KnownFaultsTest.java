package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Chunks;
import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.Int8Builder;
import dev.mullion.buffer.MemoryLimitException;
import dev.mullion.buffer.PagePool;
import dev.mullion.buffer.Split;
import dev.mullion.buffer.TypedBuffer;
import dev.mullion.buffer.TypedBuilder;
import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.channels.ReadableByteChannel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/**
 * Kinds of fault that have shipped in other buffer libraries. {@link UnalignedCastTest} and {@link
 * LargeOffsetsTest} have two more.
 */
class KnownFaultsTest<B extends TypedBuffer<B, W, A>, W extends TypedBuilder<B, A>, A>
    extends Contract<B, W, A> {
  @Test
  void aStaleHandleNeitherReadsNorReleasesTheNextOwnersMemory() {
    forEveryType(
        () -> {
          W staleBuilder = type.allocateIn().apply(pool, (long) LENGTH);
          staleBuilder.resize(LENGTH);
          B stalePage = staleBuilder.build();
          B staleSlice = stalePage.slice(0, 1);
          Chunks<B> staleCursor = stalePage.chunks(1);
          B staleChunk = staleCursor.iterator().next();
          MemorySegment place = place(stalePage, 0);
          List<AutoCloseable> stale =
              List.of(staleBuilder, stalePage, staleSlice, staleCursor, staleChunk);
          for (AutoCloseable owner : stale) {
            owner.close();
          }

          B next = keep(pooled(values));
          assertThat(place(next, 0)).isEqualTo(place);
          for (B handle : List.of(stalePage, staleSlice, staleChunk)) {
            assertEachThrows(
                CLOSED, () -> type.get().apply(handle, 0L), handle::share, handle::tryMutable);
          }
          assertEachThrows(CLOSED, () -> type.set().accept(staleBuilder, 0, 0));
          for (AutoCloseable owner : stale) {
            owner.close();
          }
          assertThat(pool.stats().inUseBytes()).isEqualTo(next.storageBytes());
          assertThat(pool.stats().idleBytes()).isZero();
          assertThat(contents(next)).isEqualTo(values);
        });
  }

  @Test
  void aRangeThatWrapsRoundFailsItsCheck() {
    onEveryPage(
        page -> {
          W builder = keep(type.allocate().apply(0));
          Int8Buffer bytes = keep(Int8Buffer.reinterpret(page));
          for (long huge : List.of(Long.MAX_VALUE, Long.MIN_VALUE, 1L << 62, 1L << 61, 1L << 32)) {
            assertEachThrows(
                BAD_RANGE,
                () -> page.slice(1, huge),
                () -> page.slice(huge, 1),
                () -> page.slice(huge, huge),
                () -> page.splitAt(huge),
                () -> type.get().apply(page, huge),
                () -> page.copyTo(huge, type.newArray(1), 0, 1),
                () -> builder.addAll(page, 1, huge),
                () -> bytes.getLongAt(huge),
                () -> bytes.mismatch(1, huge, bytes, 1, huge));
          }
          assertEachThrows(
              BAD_RANGE,
              () -> page.copyTo(0, type.newArray(2), Integer.MAX_VALUE, 2),
              () -> builder.addAll(type.newArray(2), 1, Integer.MAX_VALUE));
          assertThat(keep(page.window(1, Long.MAX_VALUE)).length()).isEqualTo(LENGTH - 1);
          assertThat(keep(page.window(Long.MAX_VALUE, Long.MAX_VALUE)).length()).isZero();
          assertThat(keep(page.chunks(Long.MAX_VALUE).iterator().next()).sameMemoryAs(page))
              .isTrue();
        });
  }

  @Test
  void aCapacityThatWrapsRoundFailsItsCheck() {
    onEveryBuilder(
        builder -> {
          for (long huge : List.of(Long.MAX_VALUE, Long.MIN_VALUE, -1L, 1L << 62, (1L << 61) + 1)) {
            assertThatThrownBy(() -> builder.reserve(huge))
                .isInstanceOf(BAD_SIZE)
                .hasMessageContainingAll(
                    Long.toString(huge), Long.toString((1L << 56) / type.width()));
            assertEachThrows(
                BAD_SIZE,
                () -> builder.resize(huge),
                () -> builder.appendUnzeroed(huge, _ -> 0),
                () -> type.zeroed().apply(huge),
                () -> type.allocate().apply(huge),
                () -> type.allocateIn().apply(pool, huge));
          }
          assertEachThrows(BAD_SIZE, () -> type.allocate().apply((1L << 32) + 1));
          assertEachThrows(
              kind.isPooled() ? MemoryLimitException.class : BAD_SIZE,
              () -> builder.reserve(1L << 32));
          assertThat(contents(builder)).isEqualTo(values);
        });
  }

  @Test
  void aSliceMadeWritableKeepsItsOffsetAndShowsNoNeighbour() {
    onEveryPage(
        page -> {
          MemorySegment place = place(page, 10);
          W builder = keep(loneWindow(page, 10, 3).toMutable());
          assertThat(place(builder).equals(place)).isEqualTo(kind.isWritable());
          assertThat(type.decode(place(builder))).isEqualTo(values.subList(10, 13));
          assertEachThrows(
              BAD_RANGE,
              () -> type.read().apply(builder, -1L),
              () -> type.read().apply(builder, 3L));
          type.set().accept(builder, 1, values.get(0));
          type.add().accept(builder, values.get(1));
          builder.addAll(type.array(values), 2, 1);
          builder.resize(7);
          List<Number> expected =
              joined(
                  List.of(values.get(10), values.get(0), values.get(12)),
                  values.subList(1, 3),
                  type.zeroes(2));
          B built = builder.build();
          assertThat(contents(built)).isEqualTo(expected);
          try (B expanded = built.expandToEnd()) {
            assertThat(contents(expanded)).isEqualTo(expected);
          }

          W again = keep(built.toMutable());
          long room = again.capacity();
          again.resize(room);
          type.fill().accept(again, values.get(5));
          type.add().accept(again, values.get(5));
          assertThat(contents(again)).isEqualTo(Collections.nCopies((int) room + 1, values.get(5)));
        });
  }

  @Test
  void aSliceMadeWritableDoesNotOverwriteItsLiveNeighbours() {
    onEveryPage(
        page -> {
          Split<B> halves = keep(page.splitAt(10));
          page.close();
          W left = keep(halves.left().toMutable());
          left.resize(20);
          type.fill().accept(left, 99);
          assertThat(contents(halves.right())).isEqualTo(values.subList(10, LENGTH));
        });
  }

  @Test
  void sharedZeroesNeverBecomeWritable() {
    forEveryType(
        () -> {
          assertThat(keep(type.zeroed().apply(8)).tryMutable()).isEmpty();
          type.fill().accept(keep(type.zeroed().apply(8).toMutable()), 99);
          type.fill().accept(keep(type.zeroed().apply(8).toConstant().toMutable(pool)), 99);
          type.fill().accept(keep(as(Int64Buffer.zeroed(8)).toMutable()), 99);
          type.add().accept(keep(type.zeroed().apply(0).toMutable()), 99);
          Type.view(type.zeroed().apply(8).intoArray()).fill((byte) 99);
          assertEachThrows(BAD_SIZE, () -> type.zeroed().apply(8).borrowSegment().fill((byte) 99));
          assertThat(Int8Buffer.zeroed(128).toArray()).containsOnly(0);
        });
  }

  @Test
  void oldBytesOfARecycledPageShowOnlyToAppendUnzeroed() {
    forEveryType(
        () -> {
          pooled(values).close();
          W builder = keep(type.allocateIn().apply(pool, (long) LENGTH));
          assertThat(pool.stats().reuses()).isOne();
          assertThat(place(builder).byteSize()).isZero();
          builder.resize(5);
          assertThat(contents(builder)).isEqualTo(type.zeroes(5));
          assertEachThrows(EOFException.class, () -> builder.readFrom(new Snoop(), 5));
          B built = keep(builder.build());
          try (B expanded = built.expandToEnd()) {
            assertThat(contents(expanded)).isEqualTo(type.zeroes(5));
          }
          W again = keep(built.toMutable());
          again.appendUnzeroed(3, _ -> 3);
          assertThat(contents(again)).isEqualTo(joined(type.zeroes(5), values.subList(5, 8)));
        });
  }

  /** A channel that looks at the room which it is asked to fill. */
  private static final class Snoop implements ReadableByteChannel {
    @Override
    public int read(ByteBuffer room) {
      assertThat(MemorySegment.ofBuffer(room).toArray(ValueLayout.JAVA_BYTE)).containsOnly(0);
      return -1;
    }

    @Override
    public boolean isOpen() {
      return true;
    }

    @Override
    public void close() {}
  }

  @Test
  void anOwnerIsClosedOnceWhicheverConversionEndsIt() {
    List<Consumer<B>> exits =
        List.of(
            Buffer::close,
            TypedBuffer::intoArray,
            page -> page.toMutable().close(),
            page -> page.toMutable(pool).close(),
            page -> page.toConstant().close());
    forEveryType(
        () -> {
          for (Consumer<B> exit : exits) {
            for (Exception failure :
                List.of(new ArithmeticException(), new IOException(), new InterruptedException())) {
              AtomicInteger closes = new AtomicInteger();
              B page =
                  type.foreign()
                      .apply(
                          Type.view(type.array(values)),
                          () -> {
                            closes.incrementAndGet();
                            throw failure;
                          });
              exit.accept(page.share());
              assertThat(closes).hasValue(0);

              Throwable thrown = catchThrowable(() -> exit.accept(page));
              assertThat(Thread.interrupted()).isEqualTo(failure instanceof InterruptedException);
              assertThat(failure instanceof RuntimeException ? thrown : thrown.getCause())
                  .isSameAs(failure);
              assertThat(page.isOpen()).isFalse();
              page.close();
              assertThat(closes).hasValue(1);
            }
          }
        });
  }

  @Test
  void anOwnerStaysOpenWhenAConversionIsRefusedAndClosesWhenItsSegmentIs() {
    AtomicInteger closes = new AtomicInteger();
    MemorySegment odd = MemorySegment.ofArray(new byte[7]);
    try (Int8Buffer page = Int8Buffer.foreign(odd, closes::incrementAndGet);
        PagePool full = PagePool.withLimit(0)) {
      assertEachThrows(BAD_SIZE, () -> Int64Buffer.reinterpret(page));
      assertEachThrows(MemoryLimitException.class, () -> page.toMutable(full));
      assertThat(closes).hasValue(0);
    }
    assertThat(closes).hasValue(1);

    IOException second = new IOException("the pin failed too");
    AutoCloseable pin =
        () -> {
          throw second;
        };
    assertThatThrownBy(() -> Int64Buffer.foreign(odd, pin))
        .isInstanceOf(BAD_SIZE)
        .hasSuppressedException(second);
    assertEachThrows(NullPointerException.class, () -> Int8Buffer.foreign(odd, null));
  }

  @Test
  void slicesShareTheChargeForTheirPageAndALoneOneBearsItAll() {
    onEveryPage(
        page -> {
          long whole = kind.isCounted() ? page.storageBytes() : 0;
          assertThat(page.storageBytes()).isGreaterThanOrEqualTo(bytes(LENGTH));
          List<B> parts =
              new ArrayList<>(List.of(page, keep(page.slice(0, 1)), keep(page.slice(1, 1))));
          page.chunks(LENGTH / 2).forEach(chunk -> parts.add(keep(chunk)));
          while (parts.size() > 1) {
            assertThat(parts.stream().mapToLong(Buffer::footprint).sum())
                .isBetween(whole * 9 / 10, whole);
            parts.removeFirst().close();
          }
          B tiny = loneWindow(parts.getFirst(), 0, 1);
          assertThat(tiny.footprint()).isEqualTo(whole);
        });
  }

  @Test
  void aFailedAllocationChangesNoCountOrBudget() {
    forEveryType(
        () -> {
          B page = keep(pooled(values));
          W builder = keep(page.compact().toMutable());
          builder.resize(builder.capacity());
          List<Number> before = contents(builder);
          B share = keep(page.share());
          for (long room = pool.limit() - pool.stats().inUseBytes(); room > 0; ) {
            room -= keep(Int8Builder.allocate(pool, Long.highestOneBit(room))).capacity();
          }
          PagePool.Stats full = pool.stats();

          assertEachThrows(
              MemoryLimitException.class,
              share::toMutable,
              share::compact,
              () -> type.allocateIn().apply(pool, 1L),
              () -> type.add().accept(builder, 1),
              () -> builder.addAll(page),
              () -> builder.addAll(type.newArray(1)),
              () -> builder.resize(before.size() + 1),
              () -> builder.appendUnzeroed(1, _ -> 1));
          assertThat(pool.stats()).isEqualTo(full);
          assertThat(contents(builder)).isEqualTo(before);
          assertThat(contents(share)).isEqualTo(values);
          share.close();
          assertThat(page.isExclusive()).isTrue();
        });
  }

  @Test
  void aFailedAppendGivesBackThePageThatItTookToGrow() {
    forEveryType(
        () -> {
          W builder = keep(pooled(values).toMutable());
          long capacity = builder.capacity();
          long inUse = pool.stats().inUseBytes();
          assertEachThrows(BAD_SIZE, () -> builder.appendUnzeroed(capacity, _ -> -1));
          assertEachThrows(EOFException.class, () -> builder.readFrom(new Snoop(), capacity));
          assertThat(pool.stats().inUseBytes()).isEqualTo(inUse);
          assertThat(builder.capacity()).isEqualTo(capacity);
          assertThat(contents(builder)).isEqualTo(values);
        });
  }

  @Test
  void noCacheGrowsWithTheNumberOfVirtualThreads() {
    int atOnce = 4;
    Semaphore running = new Semaphore(atOnce);
    try (PagePool shared = PagePool.withLimit(1 << 30)) {
      try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
        for (int i = 0; i < 2000; i++) {
          threads.execute(
              () -> {
                running.acquireUninterruptibly();
                try {
                  Int8Builder.allocate(shared, 8192).close();
                } finally {
                  running.release();
                }
              });
        }
      }
      PagePool.Stats stats = shared.stats();
      assertThat(stats.allocations() + stats.reuses()).isEqualTo(2000);
      assertThat(stats.allocations()).isLessThanOrEqualTo(atOnce);
      assertThat(stats.idleBytes()).isEqualTo(stats.allocations() * 8192);
    }
  }
}
