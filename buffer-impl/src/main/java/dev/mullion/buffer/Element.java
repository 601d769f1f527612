package dev.mullion.buffer;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What the shared code needs to know of one primitive type. It is a record because the JIT folds
 * the fields of a constant record.
 */
record Element<B extends Buffer, W extends BufferBuilder, A>(
    ValueLayout layout,
    int shift,
    IntFunction<A> newArray,
    ArrayCopier<A> copyOfRange,
    Function<A, MemorySegment> segmentOf,
    Class<A> arrayType,
    BufferMaker<B> buffers,
    BuilderMaker<W> builders) {

  /** Far past any machine, and low enough that a {@link Place} and sums of sizes cannot wrap. */
  static final long MAX_BYTES = 1L << 56;

  static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  static {
    // Arrays are viewed as bytes in place, so their order has to be the library's.
    if (ByteOrder.nativeOrder() != ByteOrder.LITTLE_ENDIAN) {
      throw new UnsupportedOperationException("Mullion needs a little-endian processor");
    }
  }

  interface ArrayCopier<A> {
    A copy(A array, int from, int to);
  }

  interface BufferMaker<B> {
    B make(Lease lease, long place, long length);
  }

  interface BuilderMaker<W> {
    W make(Backing backing, long offset, long length);
  }

  /** The size in bytes of a number of values that a caller asked for. */
  long checkedBytes(long count) {
    if (count < 0 || count > MAX_BYTES >> shift) {
      throw new IllegalArgumentException(
          "size " + count + " is outside 0 to " + (MAX_BYTES >> shift) + " values");
    }
    return count << shift;
  }

  /** The number of values in some bytes, which must divide. */
  long checkedCount(long bytes) {
    if (!isWhole(bytes)) {
      throw new IllegalArgumentException(
          bytes + " bytes are not a whole number of " + (1 << shift) + "-byte values");
    }
    return bytes >> shift;
  }

  /** An int that has to fit this narrower integer type. */
  int checkedValue(int value) {
    int unused = Integer.SIZE - (Byte.SIZE << shift);
    if (value << unused >> unused != value) {
      throw new IllegalArgumentException(value + " does not fit a " + layout.carrier());
    }
    return value;
  }

  private boolean isWhole(long bytes) {
    return bytes >> shift << shift == bytes;
  }

  private static int arrayLength(long count) {
    if (count > MAX_ARRAY_LENGTH) {
      throw new IllegalArgumentException(
          count + " values exceed the " + MAX_ARRAY_LENGTH + " of an array; use a PagePool");
    }
    return (int) count;
  }

  Memory memoryOf(A array) {
    return new Memory(segmentOf.apply(array), array);
  }

  /** Room for {@code count} values: zeroes on the heap, a former owner's bytes in a pool. */
  Backing allocate(@Nullable PagePool pool, long count) {
    long bytes = checkedBytes(count);
    return pool == null
        ? new Backing.Heap(memoryOf(newArray.apply(arrayLength(count))))
        : pool.take(bytes);
  }

  /** The memory comes first, so that the builder is made in one step and needs no zeroing. */
  W newBuilder(@Nullable PagePool pool, long capacity) {
    return builders.make(allocate(pool, capacity), 0, 0);
  }

  /** The array whose own elements start at this byte offset; null for any other memory. */
  @Nullable A arrayAt(Memory memory, long offset) {
    return arrayType.isInstance(memory.base) && isWhole(offset)
        ? arrayType.cast(memory.base)
        : null;
  }

  A toArray(Memory memory, long offset, long count) {
    int length = arrayLength(count);
    A source = arrayAt(memory, offset);
    if (source != null) {
      // Unlike a new array and a copy into it, this skips the zeroing.
      int first = (int) (offset >> shift);
      return copyOfRange.copy(source, first, first + length);
    }
    A values = newArray.apply(length);
    copyOut(memory, offset, values, 0, length);
    return values;
  }

  void copyOut(Memory memory, long offset, A target, int at, int count) {
    A source = arrayAt(memory, offset);
    if (source != null) {
      System.arraycopy(source, (int) (offset >> shift), arrayType.cast(target), at, count);
    } else {
      MemorySegment.copy(memory.segment, layout, offset, target, at, count);
    }
  }

  void copyIn(A source, int from, Memory memory, long offset, int count) {
    A target = arrayAt(memory, offset);
    if (target != null) {
      System.arraycopy(arrayType.cast(source), from, target, (int) (offset >> shift), count);
    } else {
      MemorySegment.copy(source, from, memory.segment, layout, offset, count);
    }
  }

  /** The first handle on new storage. */
  B open(Backing backing, long offset, long length) {
    return open(new Storage(backing, offset + (length << shift)), offset, length);
  }

  B open(Storage fresh, long offset, long length) {
    return open(fresh.lease(Lease.ONE_HANDLE), offset, length);
  }

  /** The first handle in a new lease. */
  B open(Lease fresh, long offset, long length) {
    return buffers.make(fresh, Place.of(offset, Lease.FIRST_SLOT), length);
  }
}
