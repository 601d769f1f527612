package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.TypedBuffer;
import dev.mullion.buffer.TypedBuilder;
import java.lang.foreign.MemorySegment;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The known fault of a cast that misreads an unaligned window, for every pair of types. */
class UnalignedCastTest<B extends TypedBuffer<B, W, A>, W extends TypedBuilder<B, A>, A>
    extends Contract<B, W, A> {
  @Test
  void aCastReadsAndWritesAnUnalignedWindowOfAnyStorage() {
    onEveryPage(
        page -> {
          for (Type<?, ?, ?> target : Type.ALL) {
            for (int skew : List.of(0, 1, 4, 7)) {
              assertCastReads(
                  target, keep(keep(Int8Buffer.reinterpret(page)).slice(skew, 24)), skew);
            }
          }
        });
    for (Type<?, ?, ?> target : Type.ALL) {
      for (int skew : List.of(3, 8)) {
        onEveryBuilder(builder -> assertCastWrites(target, builder.build(), skew));
      }
    }
  }

  private <C extends TypedBuffer<C, V, T>, V extends TypedBuilder<C, T>, T> void assertCastReads(
      Type<C, V, T> target, Int8Buffer window, int skew) {
    List<Number> expected =
        target.decode(MemorySegment.ofArray(type.encode(values.subList(0, 32))).asSlice(skew, 24));
    C cast = keep(target.reinterpret().apply(window));
    assertThat(target.list(cast.toArray())).isEqualTo(expected);
    for (int i = 0; i < expected.size(); i++) {
      assertThat(target.get().apply(cast, (long) i)).isEqualTo(expected.get(i));
      assertThat(target.getByInt().apply(cast, i)).isEqualTo(expected.get(i));
    }
    assertThat(target.list(keep(cast.slice(1, 2)).toArray())).isEqualTo(expected.subList(1, 3));
    assertThat(keep(cast.expandToEnd()).length())
        .isEqualTo((bytes(LENGTH) - skew) / target.width());
  }

  private <C extends TypedBuffer<C, V, T>, V extends TypedBuilder<C, T>, T> void assertCastWrites(
      Type<C, V, T> target, B page, int skew) {
    C cast;
    try (page;
        Int8Buffer bytes = Int8Buffer.reinterpret(page);
        Int8Buffer askew = bytes.slice(skew, 2L * target.width())) {
      cast = target.reinterpret().apply(askew);
    }
    V builder = keep(cast.tryMutable().orElseThrow());
    List<Number> written = target.values(4);
    target.fill().accept(builder, written.get(0));
    target.set().accept(builder, 1, written.get(1));
    target.add().accept(builder, written.get(2));
    builder.addAll(target.array(written), 3, 1);
    assertThat(target.read().apply(builder, 2L)).isEqualTo(written.get(2));
    assertThat(target.list(builder.build().intoArray())).isEqualTo(written);
  }

  @Test
  void aCastReadsUpToTheLastByteOfAnArrayOfAnyLength() {
    forEveryType(
        () -> {
          for (int length = 1; length <= 9; length++) {
            byte[] bytes = type.encode(values.subList(0, length));
            Int8Buffer view =
                keep(
                    Int8Buffer.reinterpret(
                        keep(type.adopt().apply(type.array(values.subList(0, length))))));
            for (Type<?, ?, ?> target : Type.ALL) {
              for (int at = 0; at + target.width() <= bytes.length; at++) {
                assertThat(first(target, keep(view.slice(at, target.width()))))
                    .isEqualTo(target.decode(MemorySegment.ofArray(bytes).asSlice(at)).getFirst());
              }
            }
          }
        });
  }

  private <C extends TypedBuffer<C, V, T>, V extends TypedBuilder<C, T>, T> Number first(
      Type<C, V, T> target, Buffer source) {
    return target.get().apply(keep(target.reinterpret().apply(source)), 0L);
  }
}
