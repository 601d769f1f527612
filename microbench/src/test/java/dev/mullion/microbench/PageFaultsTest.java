package dev.mullion.microbench;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.foreign.MemorySegment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class PageFaultsTest {
  @Test
  @EnabledOnOs(OS.LINUX)
  void touchingFreshMemoryIsCounted() {
    MemorySegment fresh = Libc.malloc(128 << 20);
    long before = PageFaults.faults();

    // Far enough apart to fault once each, whatever the size of a page.
    for (long offset = 2 << 20; offset < fresh.byteSize(); offset += 2 << 20) {
      fresh.set(JAVA_BYTE, offset, (byte) 1);
    }

    assertThat(PageFaults.faults() - before).isGreaterThanOrEqualTo(63);
    Libc.free(fresh);
  }
}
