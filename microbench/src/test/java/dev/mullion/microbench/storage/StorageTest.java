package dev.mullion.microbench.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.buffer.Buffer;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StorageTest {
  /** More than two blocks, and not a whole number of them. */
  private static final int VALUES = 2504;

  @ParameterizedTest
  @EnumSource
  void everyWayReadsTheSameSumFromEveryKindOfStorage(Type type) {
    readAll(type.element());
  }

  private static <A, B extends Buffer> void readAll(Element<A, B> element) {
    long sum = Element.sumOfValues(VALUES);
    assertThat(element.sum(element.array(VALUES))).isEqualTo(sum).isPositive();
    for (Way way : Way.values()) {
      assertThat(element.borrow(element.array(VALUES), element.loop(way))).isEqualTo(sum);
      for (Storage storage : Storage.values()) {
        try (B buffer = storage.hold(element, element.array(VALUES))) {
          assertThat(buffer.length()).isEqualTo(VALUES);
          assertThat(element.loop(way).applyAsLong(buffer))
              .as("%s of %s", way, storage)
              .isEqualTo(storage.sumOf(sum));
        }
      }
    }
  }

  @Test
  void aPollutedLoopHasSeenHeapNativeAndMappedMemoryInTurn() {
    List<String> seen = new ArrayList<>();

    Jvm.POLLUTED.prepare(
        new Int64s(),
        buffer -> {
          MemorySegment memory = buffer.borrowSegment();
          seen.add(memory.isMapped() ? "mapped" : memory.getClass().getName());
          return Int64s.byInt(buffer);
        });

    // The JDK has one class of segment for each array type, and one for native memory.
    assertThat(Set.copyOf(seen.subList(0, 20)))
        .contains("mapped")
        .hasSize(Type.values().length + 2);
    assertThat(seen).hasSizeGreaterThan(5000);
  }

  @Test
  void aCleanLoopHasSeenNothing() {
    List<Buffer> seen = new ArrayList<>();

    Jvm.CLEAN.prepare(new Int64s(), buffer -> seen.add(buffer) ? 0 : 1);

    assertThat(seen).isEmpty();
  }

  @Test
  void pollutionChecksItsSums() {
    assertThatThrownBy(() -> Jvm.POLLUTED.prepare(new Int64s(), _ -> 7))
        .hasMessageContaining("but got 7");
  }
}
