package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.PagePool;
import dev.mullion.buffer.TypedBuffer;
import dev.mullion.buffer.TypedBuilder;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.BaseStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OwnershipTest<B extends TypedBuffer<B, W, A>, W extends TypedBuilder<B, A>, A>
    extends Contract<B, W, A> {
  @Test
  void aClosedHandleRefusesEveryUseWhileItsStorageLivesOn() {
    onEveryPage(
        page -> {
          B closed = page.share();
          Iterator<?> iterator = ((Iterable<?>) closed).iterator();
          BaseStream<?, ?> stream = type.stream().apply(closed);
          W builder = keep(type.allocate().apply(0));
          FileChannel file = keep(FileChannel.open(fileOf(new byte[0]), StandardOpenOption.WRITE));
          closed.close();
          assertThat(closed.isOpen()).isFalse();
          assertEachThrows(
              CLOSED,
              closed::length,
              closed::intLength,
              closed::isEmpty,
              closed::byteSize,
              closed::offset,
              closed::isSliced,
              closed::isExclusive,
              closed::writesInPlace,
              closed::refCount,
              closed::storageBytes,
              closed::footprint,
              closed::borrowSegment,
              closed::hashCode,
              closed::toArray,
              closed::share,
              closed::expandToEnd,
              closed::compact,
              closed::tryMutable,
              closed::toMutable,
              closed::toConstant,
              closed::intoArray,
              iterator::next,
              ((Iterable<?>) closed)::iterator,
              () -> stream.iterator().next(),
              () -> type.stream().apply(closed),
              () -> type.get().apply(closed, 0L),
              () -> type.getByInt().apply(closed, 0),
              () -> type.reinterpret().apply(closed),
              () -> closed.slice(0, 0),
              () -> closed.window(0, 0),
              () -> closed.splitAt(0),
              () -> closed.chunks(1),
              () -> closed.compact(pool),
              () -> closed.toMutable(pool),
              () -> closed.copyTo(type.newArray(LENGTH)),
              () -> closed.copyTo(0, type.newArray(1), 0, 1),
              () -> closed.copyTo(Type.view(type.newArray(LENGTH))),
              () -> closed.writeTo(file),
              () -> closed.writeTo(file, 0),
              () -> closed.equals(page),
              () -> page.equals(closed),
              () -> closed.sameMemoryAs(page),
              () -> page.sameMemoryAs(closed),
              () -> builder.addAll(closed),
              () -> builder.addAll(closed, 0, 1));
          assertThat(contents(page)).isEqualTo(values);
          assertThat(page.isExclusive()).isEqualTo(kind.isCounted());
        });
  }

  @Test
  void closingTwiceGivesBackOneReference() {
    onEveryPage(
        page -> {
          B first = keep(page.share());
          B second = keep(page.share());
          for (B handle : List.of(first, page, first, page)) {
            handle.close();
          }
          assertThat(second.isOpen()).isTrue();
          assertThat(contents(second)).isEqualTo(values);
        });
  }

  @Test
  void whicheverOfManySharesIsLeftIsExclusiveAndChargedInFull() {
    for (int survivor : List.of(0, 1, 58, 59, 64, 65, 130)) {
      onEveryPage(
          page -> {
            List<B> shares = new ArrayList<>(List.of(page));
            while (shares.size() <= 130) {
              shares.add(keep(shares.getLast().share()));
            }
            B last = shares.remove(survivor);
            for (B share : survivor % 2 == 0 ? shares : shares.reversed()) {
              assertThat(share.isOpen() && !last.isExclusive() && !last.writesInPlace()).isTrue();
              share.close();
            }
            assertThat(last.isExclusive()).isEqualTo(kind.isCounted());
            assertThat(last.refCount()).isEqualTo(kind.isCounted() ? 1 : 0);
            assertThat(last.footprint()).isEqualTo(kind.isCounted() ? last.storageBytes() : 0);
            assertThat(last.tryMutable().map(this::keep).isPresent()).isEqualTo(kind.isWritable());
          });
    }
  }

  @Test
  void aFewSharesAreCountedOneByOne() {
    onEveryPage(
        page -> {
          List<B> shares = new ArrayList<>(List.of(page));
          for (int count = 2; count <= 4; count++) {
            shares.add(keep(page.share()));
            assertThat(shares)
                .extracting(Buffer::refCount)
                .containsOnly(kind.isCounted() ? count : 0L);
          }
        });
  }

  @Test
  void aSoleHandleOnTheLibrarysOwnStorageBecomesWritableInPlace() {
    onEveryPage(
        page -> {
          for (int i = 0; i < 200; i++) {
            page.share().close();
          }
          MemorySegment place = place(page, 0);
          assertThat(page.writesInPlace()).isEqualTo(kind.isWritable());
          Optional<W> builder = page.tryMutable().map(this::keep);
          assertThat(builder.map(Contract::place))
              .isEqualTo(Optional.of(place).filter(_ -> kind.isWritable()));
          assertThat(page.isOpen()).isEqualTo(builder.isEmpty());
          assertThat(builder.isPresent() ? contents(builder.get()) : contents(page))
              .isEqualTo(values);
        });
  }

  @Test
  void anyOtherHandleOrCursorPreventsAWriteInPlace() {
    onEveryPage(
        page -> {
          List<Supplier<AutoCloseable>> others =
              List.of(
                  page::share,
                  () -> page.slice(0, 0),
                  () -> page.chunks(1),
                  () -> page.splitAt(1),
                  () -> Int8Buffer.reinterpret(page));
          for (Supplier<AutoCloseable> other : others) {
            AutoCloseable open = other.get();
            assertThat(page.tryMutable()).isEmpty();
            assertThat(contents(page)).isEqualTo(values);
            open.close();
          }
          B first = keep(page.share());
          B second = keep(page.share());
          assertThat(first.tryMutable()).isEmpty();
          page.close();
          assertThat(first.tryMutable()).isEmpty();
          assertThat(second.tryMutable()).isEmpty();
        });
  }

  @Test
  void toMutableCopiesOnlyStorageThatItMayNotWrite() {
    onEveryPage(
        page -> {
          MemorySegment place = place(page, 0);
          W builder = keep(page.toMutable(pool));
          assertThat(page.isOpen()).isFalse();
          assertThat(contents(builder)).isEqualTo(values);
          assertThat(place(builder).equals(place)).isEqualTo(kind.isWritable());
          assertThat(pool.stats().allocations()).isEqualTo(kind.isOwnArray() ? 0 : 1);
        });
  }

  @Test
  void writingASharedWindowCopiesTheWindowAndNotThePage() {
    onEveryPage(
        page -> {
          B window = page.slice(4, 3);
          W builder = keep(window.toMutable());
          assertThat(window.isOpen()).isFalse();
          assertThat(contents(builder)).isEqualTo(values.subList(4, 7));
          assertThat(bytes(builder.capacity())).isEqualTo(kind.isPooled() ? 64 : bytes(3));
          type.fill().accept(builder, 99);
          assertThat(contents(page)).isEqualTo(values);
          assertThat(page.isExclusive()).isEqualTo(kind.isCounted());
        });
  }

  @Test
  void intoArrayGivesTheArrayItselfOnlyToItsSoleAndWholeHandle() {
    onEveryPage(
        page -> {
          MemorySegment place = place(page, 0);
          assertThat(Type.view(page.share().intoArray())).isNotEqualTo(place);
          A array = page.intoArray();
          assertThat(page.isOpen()).isFalse();
          assertThat(type.list(array)).isEqualTo(values);
          assertThat(Type.view(array).equals(place)).isEqualTo(kind == Kind.HEAP);
        });
    onEveryPage(
        page ->
            assertThat(type.list(loneWindow(page, 0, 5).intoArray()))
                .isEqualTo(values.subList(0, 5)));
  }

  @Test
  void toConstantKeepsAnArrayOfItsOwnAndCopiesWhatHasToBeReleased() {
    onEveryPage(
        page -> {
          B window = loneWindow(page, 2, 5);
          MemorySegment place = place(window, 0);
          B constant = keep(window.toConstant());
          boolean kept = kind.isOwnArray() || !kind.isCounted();
          assertThat(window.isOpen()).isFalse();
          assertThat(place(constant, 0).equals(place)).isEqualTo(kept);
          assertThat(contents(constant)).isEqualTo(values.subList(2, 7));
          assertThat(contents(keep(constant.expandToEnd())))
              .isEqualTo(values.subList(2, kept ? LENGTH : 7));
          assertThat(constant.refCount()).isZero();
          assertThat(constant.tryMutable()).isEmpty();
          assertThat(pool.stats().inUseBytes()).isZero();
        });
  }

  @Test
  void aConstantMadeOfASharedHandleDoesNotSeeLaterWrites() {
    onEveryPage(
        page -> {
          B constant = keep(page.share().toConstant());
          type.fill().accept(keep(page.toMutable()), 99);
          assertThat(contents(constant)).isEqualTo(values);
        });
  }

  @Test
  void compactMakesARightSizedCopyInThePoolThatItIsGivenOrCameFrom() {
    onEveryPage(
        page -> {
          B window = keep(page.slice(4, 3));
          B copy = keep(window.compact());
          assertThat(contents(copy)).isEqualTo(values.subList(4, 7)).isEqualTo(contents(window));
          assertThat(copy.storageBytes()).isEqualTo(kind.isPooled() ? 64 : bytes(3));
          assertThat(copy.writesInPlace()).isTrue();
          PagePool other = keep(PagePool.withLimit(64));
          assertThat(contents(keep(window.compact(other)))).isEqualTo(values.subList(4, 7));
          assertThat(other.stats().inUseBytes()).isEqualTo(64);
        });
  }

  @Test
  void aNullPoolIsRefusedAndDoesNotMeanTheHeap() {
    forEveryType(
        () -> {
          B page = keep(pooled(values));
          assertEachThrows(
              NullPointerException.class,
              () -> page.compact(null),
              () -> page.toMutable(null),
              () -> type.allocateIn().apply(null, 1L));
          assertThat(page.isOpen()).isTrue();
        });
  }

  @Test
  void consumingOneOfManySharesEndsThatOneAlone() {
    onEveryPage(
        page -> {
          List<B> shares = Stream.generate(() -> keep(page.share())).limit(5).toList();
          keep(shares.get(1).toMutable());
          keep(shares.get(2).toConstant());
          assertThat(type.list(shares.get(3).intoArray())).isEqualTo(values);
          assertThat(shares)
              .extracting(Buffer::isOpen)
              .containsExactly(true, false, false, false, true);
        });
  }
}
