package dev.mullion.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.buffer.PagePool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RowGroupScanTest {
  @TempDir Path folder;

  @Test
  void theScanSumsEveryRowInAFewReusedPages() throws IOException {
    Path file = Files.createFile(folder.resolve("column"));
    long rows = RowGroupScan.writeColumn(file);
    try (PagePool pool = PagePool.withLimit(4 << 20)) {
      assertThat(RowGroupScan.sum(file, pool)).isEqualTo(rows * (rows - 1) / 2);
      PagePool.Stats stats = pool.stats();
      assertThat(stats.inUseBytes()).isZero();
      assertThat(stats.allocations()).isLessThanOrEqualTo(RowGroupScan.CHUNKS_IN_FLIGHT + 1);
      assertThat(stats.allocations() + stats.reuses()).isEqualTo(RowGroupScan.ROW_GROUPS);
    }
  }

  @Test
  void aDamagedRowGroupFailsTheScanAndLeaksNoPage() throws IOException {
    Path file = Files.createFile(folder.resolve("column"));
    RowGroupScan.writeColumn(file);
    Files.write(file, new byte[] {9, 0, 0, 0, 2, 0, 0, 0, -1, -1}, StandardOpenOption.APPEND);
    try (PagePool pool = PagePool.strict(4 << 20)) {
      assertThatThrownBy(() -> RowGroupScan.sum(file, pool)).hasMessageContaining("damaged");
      assertThat(pool.stats().inUseBytes()).isZero();
    }
  }
}
