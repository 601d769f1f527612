package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.Int8Builder;
import dev.mullion.buffer.PagePool;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeakTest {
  /** No other test takes this size, so a leak of theirs is not counted here. */
  private static final int SIZE = 57_344;

  private final Logger logger = Logger.getLogger(PagePool.class.getName());
  private final List<LogRecord> reports = new CopyOnWriteArrayList<>();

  @BeforeEach
  void catchReports() {
    logger.setFilter(
        report -> {
          if (report.getMessage().contains(SIZE + " bytes")) {
            reports.add(report);
          }
          return false;
        });
  }

  @AfterEach
  void stopCatching() {
    logger.setFilter(null);
  }

  private static MemorySegment leakAPage(PagePool pool) {
    return Int8Builder.allocate(pool, SIZE).build().borrowSegment();
  }

  @Test
  void aDroppedPageIsReportedAndFreedAndItsBudgetComesBack() throws InterruptedException {
    try (PagePool root = PagePool.withLimit(SIZE);
        PagePool child = root.child(SIZE)) {
      Int8Builder stale = Int8Builder.allocate(root, SIZE);
      Int8Buffer staleHandle = stale.build();
      staleHandle.close();
      MemorySegment memory = leakAPage(child);
      Patience.collectUntil(() -> child.stats().inUseBytes() == 0);

      assertThat(memory.scope().isAlive()).isFalse();
      assertThat(root.stats()).isEqualTo(new PagePool.Stats(0, 0, SIZE, 1, 1));
      assertThat(reports).hasSize(1);
      assertThat(reports.getFirst().getLevel()).isEqualTo(Level.WARNING);
      assertThat(reports.getFirst().getMessage()).contains("PagePool.strict");
      assertThat(reports.getFirst().getThrown()).isNull();
      // Closed handles of the page's former trip were reachable all along, and hid nothing.
      assertThat(stale.isOpen() || staleHandle.isOpen()).isFalse();
    }
  }

  @Test
  void aStrictPoolShowsWhereTheLeakedPageWasAllocated() throws InterruptedException {
    try (PagePool pool = PagePool.strict(SIZE)) {
      leakAPage(pool);
      Patience.collectUntil(() -> pool.stats().inUseBytes() == 0);
      assertThat(reports).hasSize(1);
      assertThat(reports.getFirst().getThrown()).hasStackTraceContaining("LeakTest.leakAPage");
    }
  }

  @Test
  void aPageIsKeptWhileAnyHandleIsReachableEvenIfOthersWereDropped() throws InterruptedException {
    try (PagePool pool = PagePool.withLimit(2 * SIZE)) {
      List<Int8Buffer> held = new ArrayList<>();
      held.add(Int8Buffer.zeroed(SIZE).compact(pool).slice(5, 1));
      leakAPage(pool);
      Patience.collectUntil(() -> pool.stats().inUseBytes() == SIZE);
      assertThat(held.getFirst().get(0)).isZero();
      assertThat(reports).hasSize(1);

      held.removeFirst().close();
      Patience.collectUntil(() -> pool.stats().inUseBytes() == 0);
      assertThat(reports).hasSize(2);
    }
  }

  @Test
  void theIdlePagesOfADroppedPoolAreFreedWithoutAReport() throws InterruptedException {
    MemorySegment idle = idlePageOfADroppedPool();
    Patience.collectUntil(() -> !idle.scope().isAlive());
    assertThat(reports).isEmpty();
  }

  @Test
  void aDroppedMappingIsUnmapped(@TempDir Path folder) throws Exception {
    Path file = Files.write(folder.resolve("values"), new byte[8]);
    MemorySegment mapping = Int8Buffer.map(file).borrowSegment();
    Patience.collectUntil(() -> !mapping.scope().isAlive());
    assertThatThrownBy(mapping::load).isInstanceOf(IllegalStateException.class);
  }

  private static MemorySegment idlePageOfADroppedPool() {
    try (Int8Buffer page = Int8Builder.allocate(PagePool.withLimit(SIZE), SIZE).build()) {
      return page.borrowSegment();
    }
  }
}
