package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.BufferBuilder;
import dev.mullion.buffer.Int16Buffer;
import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.PagePool;
import dev.mullion.buffer.TypedBuffer;
import dev.mullion.buffer.TypedBuilder;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs one test body for every element type, or for every type on every kind of storage. After each
 * run it closes what the body kept, and checks that the pool is empty and any pin was closed once.
 */
abstract class Contract<B extends TypedBuffer<B, W, A>, W extends TypedBuilder<B, A>, A> {
  /** Enough one-value chunks for more than two leases. */
  static final int LENGTH = 136;

  static final Class<IllegalStateException> CLOSED = IllegalStateException.class;
  static final Class<IndexOutOfBoundsException> BAD_RANGE = IndexOutOfBoundsException.class;
  static final Class<IllegalArgumentException> BAD_SIZE = IllegalArgumentException.class;

  @TempDir Path folder;

  Type<B, W, A> type;
  Kind kind;

  /** What the buffer or builder under test starts with. */
  List<Number> values;

  PagePool pool;

  private final Deque<AutoCloseable> kept = new ArrayDeque<>();
  private final AtomicInteger pinCloses = new AtomicInteger();
  private int pins;

  /** Gives the body the only handle on a page of {@link #LENGTH} values. */
  final void onEveryPage(ThrowingConsumer<B> body) {
    forEach(EnumSet.allOf(Kind.class), () -> withPage(body));
  }

  /** Gives the body a builder of {@link #LENGTH} values, on each kind of storage that has them. */
  final void onEveryBuilder(ThrowingConsumer<W> body) {
    forEach(
        EnumSet.range(Kind.HEAP, Kind.STRICT),
        () -> withPage(page -> body.accept(keep(page.tryMutable().orElseThrow()))));
  }

  /** Gives the body nothing but a {@link #type}, its {@link #values} and an empty {@link #pool}. */
  final void forEveryType(Executable body) {
    forEach(EnumSet.of(Kind.POOLED), body);
  }

  @SuppressWarnings("unchecked") // Each type plays B, W and A in turn.
  private void forEach(Set<Kind> kinds, Executable body) {
    for (Type<?, ?, ?> next : Type.ALL) {
      type = (Type<B, W, A>) next;
      for (Kind nextKind : kinds) {
        kind = nextKind;
        values = kind == Kind.ZERO_PAGE ? type.zeroes(LENGTH) : type.values(LENGTH);
        pool = kind == Kind.STRICT ? PagePool.strict(1 << 20) : PagePool.withLimit(1 << 20);
        try {
          body.execute();
          closeKept();
          assertThat(pinCloses).as("pin closes").hasValue(pins);
          pool.close();
        } catch (Throwable failure) {
          throw new AssertionError(type + ", " + kind + ": " + failure.getMessage(), failure);
        }
      }
    }
  }

  private void withPage(ThrowingConsumer<B> body) throws Throwable {
    if (kind != Kind.BORROWED) {
      body.accept(keep(newPage()));
      return;
    }
    A array = type.array(values);
    var _ =
        type.borrow()
            .apply(
                array,
                page -> {
                  try {
                    body.accept(page);
                    closeKept();
                    return null;
                  } catch (Throwable failure) {
                    throw new AssertionError(failure.getMessage(), failure);
                  }
                });
    assertThat(type.list(array)).as("the borrowed array").isEqualTo(values);
  }

  private B newPage() throws IOException {
    return switch (kind) {
      case HEAP, BORROWED -> type.adopt().apply(type.array(values));
      case REINTERPRETED -> {
        ByteBuffer bytes = ByteBuffer.wrap(type.encode(values)).order(ByteOrder.LITTLE_ENDIAN);
        short[] shorts = new short[bytes.capacity() / 2];
        bytes.asShortBuffer().get(shorts);
        yield as(type.width() == 2 ? Int8Buffer.adopt(bytes.array()) : Int16Buffer.adopt(shorts));
      }
      case POOLED, STRICT -> pooled(values);
      case CONSTANT -> type.constant().apply(type.array(values));
      case ZERO_PAGE -> type.zeroed().apply(LENGTH);
      case FOREIGN ->
          pinned(Arena.ofAuto().allocateFrom(ValueLayout.JAVA_BYTE, type.encode(values)));
      case FOREIGN_HEAP -> pinned(Type.view(type.array(values)));
      case MAPPED -> as(Int8Buffer.map(fileOf(type.encode(values))));
    };
  }

  private B pinned(MemorySegment memory) {
    pins++;
    return type.foreign()
        .apply(
            memory,
            () -> {
              pinCloses.incrementAndGet();
              memory.fill((byte) 0);
            });
  }

  /** Consumes the source. */
  final B as(Buffer source) {
    try (source) {
      return type.reinterpret().apply(source);
    }
  }

  final B pooled(List<Number> contents) {
    W builder = type.allocateIn().apply(pool, (long) contents.size());
    builder.addAll(type.array(contents));
    return builder.build();
  }

  final Path fileOf(byte[] bytes) throws IOException {
    return Files.write(Files.createTempFile(folder, null, null), bytes);
  }

  final <T extends AutoCloseable> T keep(T resource) {
    kept.push(resource);
    return resource;
  }

  private void closeKept() throws Exception {
    while (!kept.isEmpty()) {
      kept.pop().close();
    }
  }

  /** Closes the page, and leaves a window as the only handle on it. */
  final B loneWindow(B page, long from, long length) {
    try (page) {
      return keep(page.slice(from, length));
    }
  }

  final List<Number> contents(B buffer) {
    return type.list(buffer.toArray());
  }

  final List<Number> contents(W builder) {
    return type.list(builder.toArray());
  }

  final long bytes(long count) {
    return count * type.width();
  }

  /** Where a value lies. Comparing places shows a copy that comparing values would hide. */
  final MemorySegment place(B buffer, long index) {
    return buffer.borrowSegment().asSlice(bytes(index), 0);
  }

  static MemorySegment place(BufferBuilder builder) {
    MemorySegment[] place = new MemorySegment[1];
    builder.edit(segment -> place[0] = segment);
    return place[0];
  }

  @SafeVarargs
  static List<Number> joined(List<Number>... parts) {
    List<Number> all = new ArrayList<>();
    for (List<Number> part : parts) {
      all.addAll(part);
    }
    return all;
  }

  static void assertEachThrows(Class<? extends Throwable> expected, ThrowingCallable... calls) {
    for (int i = 0; i < calls.length; i++) {
      assertThat(catchThrowable(calls[i])).as("what call %d threw", i + 1).isInstanceOf(expected);
    }
  }
}
