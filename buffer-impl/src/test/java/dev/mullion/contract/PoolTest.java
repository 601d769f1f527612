package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.buffer.BufferBuilder;
import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int64Builder;
import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.Int8Builder;
import dev.mullion.buffer.MemoryLimitException;
import dev.mullion.buffer.PagePool;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PoolTest {
  private static Int8Builder take(PagePool pool, long bytes) {
    return Int8Builder.allocate(pool, bytes);
  }

  private static void leaveIdle(PagePool pool, long... sizes) {
    LongStream.of(sizes).mapToObj(size -> take(pool, size)).toList().forEach(BufferBuilder::close);
  }

  @Test
  void pagesAreAlignedAndRoundedUpByLessThanAQuarter() {
    try (PagePool pool = PagePool.withLimit(16 << 20)) {
      for (long size = 0; size < 300_000; size += 1 + size / 23) {
        try (Int8Builder page = take(pool, size)) {
          assertThat(Contract.place(page).address() % 64).isZero();
          assertThat(page.capacity() % 64).isZero();
          assertThat(page.capacity()).isBetween(Math.max(1, size), size + Math.max(64, size / 4));
          assertThat(pool.stats().inUseBytes()).isEqualTo(page.capacity());
        }
      }
    }
  }

  @Test
  void aPageComesBackAtItsLastCloseAndServesANearbySize() {
    try (PagePool pool = PagePool.withLimit(1 << 20)) {
      Int8Buffer page = take(pool, 8192).build();
      MemorySegment place = page.borrowSegment();
      Int8Buffer share = page.share();
      page.close();
      assertThat(pool.stats()).isEqualTo(new PagePool.Stats(8192, 0, 8192, 1, 0));
      share.close();
      assertThat(pool.stats()).isEqualTo(new PagePool.Stats(0, 8192, 8192, 1, 0));
      try (Int64Builder next = Int64Builder.allocate(pool, 1000)) {
        assertThat(Contract.place(next)).isEqualTo(place);
        assertThat(pool.stats()).isEqualTo(new PagePool.Stats(8192, 0, 8192, 1, 1));
        assertThat(pool.toString()).contains("1048576", "8192");
      }
    }
  }

  @Test
  void everyIdlePageOfASizeIsReusedBeforeANewOneIsMade() {
    try (PagePool pool = PagePool.withLimit(1 << 20)) {
      leaveIdle(pool, 1024, 1024, 1024, 2048);
      leaveIdle(pool, 2048, 1024, 1024, 1024, 1024);
      assertThat(pool.stats()).isEqualTo(new PagePool.Stats(0, 6144, 6144, 5, 4));
    }
  }

  @Test
  void aPageClosedOnAnotherThreadIsReused() throws InterruptedException {
    try (PagePool pool = PagePool.withLimit(4096)) {
      for (Thread.Builder threads :
          List.of(Thread.ofPlatform(), Thread.ofVirtual(), Thread.ofPlatform())) {
        threads.start(take(pool, 4096).build()::close).join();
      }
      assertThat(pool.stats()).isEqualTo(new PagePool.Stats(0, 4096, 4096, 1, 2));
    }
  }

  @Test
  void theLimitCanBeReachedButNotPassed() {
    try (PagePool pool = PagePool.withLimit(4096 + 1024);
        Int8Builder _ = take(pool, 4096)) {
      assertThatThrownBy(() -> take(pool, 1025))
          .isInstanceOf(MemoryLimitException.class)
          .hasMessageContainingAll("1025", "4096", "5120");
      take(pool, 1024).close();
      assertThat(pool.limit()).isEqualTo(5120);
      assertThat(pool.stats()).isEqualTo(new PagePool.Stats(4096, 1024, 5120, 2, 0));
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PagePool.withLimit(-7))
        .withMessageContaining("-7");
  }

  @Test
  void idlePagesMakeWayAndNoMoreOfThemThanNeeded() {
    assertThat(idleAfterTaking(768)).as("the smallest that suffices goes").isEqualTo(7168 - 1024);
    assertThat(idleAfterTaking(1536)).isEqualTo(7168 - 2048);
    assertThat(idleAfterTaking(5120)).as("the largest goes first").isEqualTo(2048);
    assertThat(idleAfterTaking(7168)).isZero();
  }

  private static long idleAfterTaking(long bytes) {
    try (PagePool pool = PagePool.withLimit(7168)) {
      leaveIdle(pool, 1024, 2048, 4096);
      try (Int8Builder _ = take(pool, bytes)) {
        return pool.stats().idleBytes();
      }
    }
  }

  @Test
  void anEvictedPageIsReallyFreedAndAHopelessRequestEvictsNone() {
    try (PagePool pool = PagePool.withLimit(2048)) {
      MemorySegment idle;
      try (Int8Builder page = take(pool, 1024)) {
        idle = Contract.place(page);
      }
      assertThatThrownBy(() -> take(pool, 2049)).isInstanceOf(MemoryLimitException.class);
      assertThat(idle.scope().isAlive()).isTrue();
      take(pool, 2048).close();
      assertThat(idle.scope().isAlive()).isFalse();
    }
  }

  @Test
  void aBuilderThatCannotDoubleTakesOnlyWhatItNeeds() {
    try (PagePool pool = PagePool.withLimit(1024 + 1280);
        Int8Builder builder = take(pool, 1024)) {
      builder.resize(1025);
      assertThat(builder.capacity()).isEqualTo(1280);
    }
  }

  @Test
  void memoryThatTheSystemRefusesIsNotCharged() {
    try (PagePool pool = PagePool.withLimit(Long.MAX_VALUE)) {
      assertThatThrownBy(() -> take(pool, 1L << 56)).isInstanceOf(OutOfMemoryError.class);
      assertThat(pool.stats()).isEqualTo(new PagePool.Stats(0, 0, 0, 0, 0));
    }
  }

  @Test
  void aChildIsHeldToItsOwnLimitAndToThoseAboveIt() {
    try (PagePool root = PagePool.withLimit(4096);
        PagePool child = root.child(2048);
        PagePool grandchild = child.child(1 << 20);
        Int8Builder _ = take(grandchild, 1024)) {
      assertThat(List.of(root.stats(), child.stats(), grandchild.stats()))
          .containsOnly(new PagePool.Stats(1024, 0, 1024, 1, 0));
      leaveIdle(root, 2048);
      assertThatThrownBy(() -> take(grandchild, 2048))
          .isInstanceOf(MemoryLimitException.class)
          .hasMessageContaining("limit of 2048");
      try (Int8Builder _ = take(root, 2560)) {
        assertThatThrownBy(() -> take(child, 1024))
            .isInstanceOf(MemoryLimitException.class)
            .hasMessageContaining("limit of 4096");
        assertThat(child.stats().inUseBytes()).isEqualTo(1024);
      }
    }
  }

  @Test
  void queriesShareTheirParentsIdlePagesAndEachPaysForItsOwn() {
    try (PagePool root = PagePool.withLimit(4096)) {
      for (int query = 0; query < 3; query++) {
        try (PagePool child = root.child(2048);
            Int8Buffer page = take(child, 1024).build();
            Int8Buffer _ = page.compact()) {
          assertThat(child.stats().inUseBytes()).isEqualTo(1024 + 64);
          assertThat(child.stats().reuses()).isEqualTo(query == 0 ? 0 : 2);
        }
      }
      assertThat(root.stats()).isEqualTo(new PagePool.Stats(0, 1088, 1088, 2, 4));
      try (PagePool child = root.child(1)) {
        assertThat(child.stats().idleBytes()).isZero();
      }
    }
  }

  @Test
  void closingFreesWhatIsIdleAndRefusesNewRequests() {
    PagePool pool = PagePool.withLimit(4096);
    PagePool child = pool.child(4096);
    leaveIdle(pool, 64, 64, 1024);
    pool.close();
    assertThat(pool.stats().idleBytes()).isZero();
    Contract.assertEachThrows(
        IllegalStateException.class,
        () -> take(pool, 64),
        () -> take(child, 64),
        () -> pool.child(1));
  }

  @Test
  void closingWithPagesOutSaysHowManyAndLeavesThemValid() {
    PagePool pool = PagePool.withLimit(4096);
    Int64Buffer first = Int64Buffer.of(1, 2).compact(pool);
    Int8Builder second = take(pool, 1024);
    MemorySegment memory = first.borrowSegment();
    leaveIdle(pool, 128);
    assertThatIllegalStateException()
        .isThrownBy(pool::close)
        .withMessageContainingAll("2 pages", "1088 bytes");
    pool.close();
    assertThat(first.toArray()).containsExactly(1, 2);
    first.close();
    second.close();
    assertThat(memory.scope().isAlive()).isFalse();
    assertThat(pool.stats().inUseBytes() + pool.stats().idleBytes()).isZero();
  }

  @Test
  void aPageThatOutlivesItsQueryStillReturnsToTheParent() {
    try (PagePool root = PagePool.withLimit(4096)) {
      PagePool child = root.child(1024);
      try (Int8Builder _ = take(child, 1024)) {
        assertThatIllegalStateException()
            .isThrownBy(child::close)
            .withMessageContainingAll("1 page ", "1024 bytes");
      }
      assertThat(root.stats().idleBytes()).isEqualTo(1024);
    }
  }

  @Test
  void aStrictPoolNeverRecyclesSoAKeptSegmentThrows() {
    try (PagePool strict = PagePool.strict(64);
        PagePool child = strict.child(64)) {
      for (PagePool pool : List.of(strict, child)) {
        Int64Buffer page = Int64Buffer.of(1).compact(pool);
        MemorySegment kept = page.borrowSegment();
        page.close();
        assertThatIllegalStateException().isThrownBy(() -> kept.get(ValueLayout.JAVA_LONG, 0));
      }
      assertThat(strict.stats()).isEqualTo(new PagePool.Stats(0, 0, 64, 2, 0));
    }
  }
}
