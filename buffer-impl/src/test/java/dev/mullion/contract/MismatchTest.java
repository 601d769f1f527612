package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.TypedBuffer;
import dev.mullion.buffer.TypedBuilder;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Each pair of memories has its own way to compare, and all must answer as {@link Arrays} does. */
class MismatchTest<B extends TypedBuffer<B, W, A>, W extends TypedBuilder<B, A>, A>
    extends Contract<B, W, A> {
  /** Two whole blocks of the native loop, a short one, and a tail. */
  private static final int BYTES = (34 << 10) + 200;

  private final SplittableRandom random = new SplittableRandom(1);

  @Test
  void oneChangedByteIsFoundAnywhereInALongNativeRange() {
    byte[] plain = randomBytes();
    MemorySegment changing = Arena.ofAuto().allocate(BYTES);
    changing.copyFrom(MemorySegment.ofArray(plain));
    try (Int8Buffer left = Int8Buffer.foreign(changing);
        Int8Buffer right = Int8Buffer.foreign(Arena.ofAuto().allocate(BYTES).copyFrom(changing))) {
      for (int at = 0; at < BYTES; at++) {
        changing.set(ValueLayout.JAVA_BYTE, at, (byte) ~plain[at]);
        assertThat(left.mismatch(0, BYTES, right, 0, BYTES)).isEqualTo(at);
        changing.set(ValueLayout.JAVA_BYTE, at, plain[at]);
      }
      assertThat(left.mismatch(0, BYTES, right, 0, BYTES)).isEqualTo(-1);
    }
  }

  @Test
  void rangesAtAnyOffsetsOfAnyTwoMemoriesAreComparedAsArraysAre() {
    forEveryType(
        () -> {
          for (int shift : List.of(0, 1, 2, 4, 8, 24)) {
            byte[] first = randomBytes();
            byte[] second = new byte[BYTES];
            System.arraycopy(first, 0, second, shift, BYTES - shift);
            second[random.nextInt(BYTES)] ^= 1;
            for (Int8Buffer left : memoriesOf(first)) {
              for (Int8Buffer right : memoriesOf(second)) {
                compareSomeRanges(left, first, right, second, shift);
              }
            }
          }
        });
  }

  private void compareSomeRanges(
      Int8Buffer left, byte[] first, Int8Buffer right, byte[] second, int shift) {
    for (int i = 0; i < 50; i++) {
      int from = random.nextInt(BYTES - shift) & -(1 << random.nextInt(4));
      int room = BYTES - shift - from;
      int length = random.nextInt(room + 1) >> random.nextInt(12);
      int otherLength = random.nextBoolean() ? length : random.nextInt(room + 1);
      int otherFrom = from + shift;
      assertThat(left.mismatch(from, length, right, otherFrom, otherLength))
          .as("%d bytes from %d against %d from %d", length, from, otherLength, otherFrom)
          .isEqualTo(
              Arrays.mismatch(
                  first, from, from + length, second, otherFrom, otherFrom + otherLength));
    }
  }

  /** The bytes in an array of the current type, and in native memory. */
  private List<Int8Buffer> memoriesOf(byte[] bytes) {
    A array = type.newArray(BYTES / type.width());
    Type.view(array).copyFrom(MemorySegment.ofArray(bytes));
    Int8Buffer onHeap = keep(Int8Buffer.reinterpret(keep(type.adopt().apply(array))));
    return List.of(onHeap, keep(onHeap.compact(pool)));
  }

  private byte[] randomBytes() {
    byte[] bytes = new byte[BYTES];
    random.nextBytes(bytes);
    return bytes;
  }
}
