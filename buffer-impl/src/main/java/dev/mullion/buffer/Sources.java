package dev.mullion.buffer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Cleaner;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The ways in which memory becomes a buffer, for every element type. */
final class Sources {
  private static final long ZERO_PAGE_BYTES = 8 << 20;

  private Sources() {}

  /** Holders, so that a program pays for each only if it uses it. */
  private static final class ZeroPage {
    static final Backing BACKING =
        new Backing.Constant(
            Memory.of(Arena.global().allocate(ZERO_PAGE_BYTES, 4096).asReadOnly()));
  }

  private static final class Stranger {
    /** Never started, so it owns no confined segment. */
    static final Thread THREAD = Thread.ofVirtual().unstarted(() -> {});
  }

  /** The pin of a mapping. It also unmaps if the handles are dropped unclosed. */
  private static final class Unmapper implements AutoCloseable {
    private final Cleaner.Cleanable unmap;

    Unmapper(Arena arena) {
      unmap = Reclaimer.CLEANER.register(this, () -> Reclaimer.free(arena, () -> {}));
    }

    @Override
    public void close() {
      unmap.clean();
    }
  }

  static <B extends Buffer, A> B adopt(Element<B, ?, A> element, A array) {
    return whole(element, new Backing.Heap(element.memoryOf(array)));
  }

  static <B extends Buffer, A> B constant(Element<B, ?, A> element, A array) {
    return whole(element, new Backing.Constant(element.memoryOf(array)));
  }

  static <B extends Buffer> B zeroed(Element<B, ?, ?> element, long length) {
    long bytes = element.checkedBytes(length);
    if (bytes <= ZERO_PAGE_BYTES) {
      return element.open(ZeroPage.BACKING, 0, length);
    }
    // A pool that never recycles has only fresh pages, and those are zero.
    PagePool pool = bytes <= Element.MAX_ARRAY_LENGTH ? null : PagePool.unrecycled();
    return element.open(element.allocate(pool, length), 0, length);
  }

  static <B extends Buffer> B foreign(
      Element<B, ?, ?> element, MemorySegment segment, AutoCloseable pin) {
    requireNonNull(pin, "pin");
    try {
      if (!segment.scope().isAlive()) {
        throw new IllegalArgumentException(
            "the segment of " + segment.byteSize() + " bytes is already closed");
      }
      if (!segment.isAccessibleBy(Stranger.THREAD)) {
        throw new IllegalArgumentException(
            "the segment of "
                + segment.byteSize()
                + " bytes is confined to one thread; allocate it in a shared arena");
      }
      return whole(element, new Backing.Pinned(Memory.of(segment), pin));
    } catch (RuntimeException refusal) {
      Cleanup.after(refusal, pin);
      throw refusal;
    }
  }

  @SuppressWarnings("MustBeClosedChecker") // The pin closes the arena.
  static <B extends Buffer> B map(Element<B, ?, ?> element, Path file) throws IOException {
    // A pipe would block, and a device would pass for an empty file.
    if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
      throw new FileSystemException(file.toString(), null, "only a regular file can be mapped");
    }
    Arena arena = Arena.ofShared();
    MemorySegment mapping;
    try (FileChannel channel = FileChannel.open(file)) {
      mapping = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena);
    } catch (Throwable failure) {
      Cleanup.after(failure, arena);
      throw failure;
    }
    return foreign(element, mapping, new Unmapper(arena));
  }

  static <B extends Buffer, A, R extends @Nullable Object> R borrow(
      Element<B, ?, A> element, A array, Function<? super B, ? extends R> use) {
    Memory memory = element.memoryOf(array);
    Loan loan = new Loan(memory);
    long length = element.checkedCount(memory.bytes());
    try (Cleanup _ = loan::recall;
        B lent = element.open(loan, 0, length)) {
      return use.apply(lent);
    }
  }

  static <B extends Buffer> B reinterpret(Element<B, ?, ?> element, Buffer source) {
    return source.cut(element, source.start(), element.checkedCount(source.byteSize()));
  }

  private static <B extends Buffer> B whole(Element<B, ?, ?> element, Backing backing) {
    long length = element.checkedCount(backing.memory().bytes());
    element.checkedBytes(length);
    return element.open(backing, 0, length);
  }
}
