package dev.mullion.microbench.storage;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.Int8Builder;
import dev.mullion.microbench.Pool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Where a buffer's values live. Borrowed storage lasts for one call, so it is not here. */
public enum Storage {
  HEAP,
  CONSTANT,
  POOLED,
  /** Native memory behind a pin. */
  FOREIGN,
  /** Someone else's array, given as a segment. */
  FOREIGN_HEAP,
  MAPPED,
  /** The zero page, or fresh zeroes where that is too small. */
  ZERO,
  /** A {@code reinterpret} view of an array of another type. */
  VIEW;

  /** A buffer of {@code values}, or for {@link #ZERO} of as many zeroes. It may keep the array. */
  public <A, B extends Buffer> B hold(Element<A, B> element, A values) {
    MemorySegment bytes = element.segment(values);
    return switch (this) {
      case HEAP -> element.adopt(values);
      case CONSTANT -> element.constant(values);
      case POOLED -> element.take(pooled(bytes));
      case FOREIGN -> element.take(pinned(bytes));
      case FOREIGN_HEAP -> element.take(Int8Buffer.foreign(bytes));
      case MAPPED -> element.take(mapped(bytes));
      case ZERO -> element.take(Int8Buffer.zeroed(bytes.byteSize()));
      case VIEW ->
          element.take((element instanceof Int8s ? new Int64s() : new Int8s()).copyOf(bytes));
    };
  }

  /** What a buffer adds up to, if it was made from values that add up to {@code sum}. */
  public long sumOf(long sum) {
    return this == ZERO ? 0 : sum;
  }

  private static Int8Buffer pooled(MemorySegment bytes) {
    try (Int8Builder page = Int8Builder.allocate(Pool.PAGES, bytes.byteSize())) {
      page.appendUnzeroed(bytes.byteSize(), room -> room.copyFrom(bytes).byteSize());
      return page.build();
    }
  }

  @SuppressWarnings("MustBeClosedChecker") // The arena is the pin, which the buffer closes.
  private static Int8Buffer pinned(MemorySegment bytes) {
    Arena arena = Arena.ofShared();
    return Int8Buffer.foreign(arena.allocate(bytes.byteSize(), 64).copyFrom(bytes), arena);
  }

  private static Int8Buffer mapped(MemorySegment bytes) {
    try {
      Path file = Files.createTempFile("mullion-bench", ".bin");
      try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE);
          Int8Buffer source = Int8Buffer.foreign(bytes)) {
        source.writeTo(channel);
        return Int8Buffer.map(file);
      } finally {
        Files.delete(file); // The mapping outlives the name.
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
