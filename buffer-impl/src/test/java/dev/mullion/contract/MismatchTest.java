package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.buffer.Int8Buffer;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each pair of memories has its own way to compare, and all must answer as {@link Arrays} does. */
class MismatchTest {
  /** Two whole blocks of the native loop, a short one, and a tail. */
  private static final int LONG_BYTES = (34 << 10) + 200;

  private static final int SHORT_BYTES = 64;

  private final SplittableRandom random = new SplittableRandom(1);

  @Test
  void oneChangedByteIsFoundAnywhereInALongNativeRange() {
    byte[] bytes = randomBytes(LONG_BYTES);
    MemorySegment changing = nativeCopy(bytes);
    MemorySegment shifted = Arena.ofAuto().allocate(LONG_BYTES + 3);
    shifted.asSlice(3).copyFrom(changing);
    try (Int8Buffer left = Int8Buffer.foreign(changing);
        Int8Buffer right = Int8Buffer.foreign(shifted)) {
      for (int at = 0; at < LONG_BYTES; at++) {
        changing.set(ValueLayout.JAVA_BYTE, at, (byte) ~bytes[at]);
        assertThat(left.mismatch(0, LONG_BYTES, right, 3, LONG_BYTES)).isEqualTo(at);
        assertThat(right.mismatch(3, at, left, 0, at)).isEqualTo(-1);
        assertThat(right.mismatch(3, LONG_BYTES, left, 0, at)).isEqualTo(at);
        changing.set(ValueLayout.JAVA_BYTE, at, bytes[at]);
      }
    }
  }

  @Test
  void rangesOfAnyTwoMemoriesAreComparedAsArraysAre() {
    for (int shift : List.of(0, 1, 2, 4, 8)) {
      byte[] first = randomBytes(SHORT_BYTES);
      byte[] second = new byte[SHORT_BYTES];
      System.arraycopy(first, 0, second, shift, SHORT_BYTES - shift);
      second[SHORT_BYTES / 2 + random.nextInt(Long.BYTES)] ^= 1;
      for (Int8Buffer left : memoriesOf(first)) {
        for (Int8Buffer right : memoriesOf(second)) {
          compareRanges(left, first, right, second, shift);
        }
      }
    }
  }

  @Test
  void offsetsWithinOneElementAreNotTakenForTheSame() {
    byte[] bytes = randomBytes(SHORT_BYTES);
    for (Int8Buffer memory : memoriesOf(bytes)) {
      assertThat(memory.mismatch(0, 32, memory, 1, 32)).isZero();
      assertThat(memory.mismatch(9, 32, memory, 8, 32)).isZero();
    }
  }

  /** The ranges start before the changed byte, and end on either side of it. */
  private void compareRanges(
      Int8Buffer left, byte[] first, Int8Buffer right, byte[] second, int shift) {
    for (int from = 0; from <= 2 * Long.BYTES; from++) {
      int otherFrom = from + shift;
      int room = SHORT_BYTES - otherFrom;
      int some = random.nextInt(room + 1);
      for (int length : List.of(room, some)) {
        for (int other : List.of(room, some, random.nextInt(room + 1))) {
          assertThat(left.mismatch(from, length, right, otherFrom, other))
              .as("%d bytes from %d against %d from %d", length, from, other, otherFrom)
              .isEqualTo(
                  Arrays.mismatch(
                      first, from, from + length, second, otherFrom, otherFrom + other));
        }
      }
    }
  }

  /** The bytes in an array of each type, in a hidden array, and in native memory. */
  private static List<Int8Buffer> memoriesOf(byte[] bytes) {
    MemorySegment source = MemorySegment.ofArray(bytes);
    return Stream.concat(
            Type.ALL.stream().map(type -> arrayLike(type, source)),
            Stream.of(source.asReadOnly(), nativeCopy(bytes)))
        .map(Int8Buffer::foreign)
        .toList();
  }

  private static MemorySegment arrayLike(Type<?, ?, ?> type, MemorySegment source) {
    return Type.view(type.newArray((int) source.byteSize() / type.width())).copyFrom(source);
  }

  private static MemorySegment nativeCopy(byte[] bytes) {
    return Arena.ofAuto().allocateFrom(ValueLayout.JAVA_BYTE, bytes);
  }

  private byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    random.nextBytes(bytes);
    return bytes;
  }
}
