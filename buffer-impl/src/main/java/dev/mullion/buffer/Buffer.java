package dev.mullion.buffer;

import com.google.errorprone.annotations.CheckReturnValue;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A read-only handle on a window of counted storage.
 *
 * <pre>
 * storage   [ 10  11  12  13  14  15  16  17 ]
 * page        |----------------------------|     page = Int64Buffer.of(10, ..., 17)
 * part                |--------|                 part = page.slice(2, 3)
 * </pre>
 *
 * <p>Each handle owns one reference, and {@link #close} gives it back. The storage lives until its
 * last handle is closed, in any order and on any thread. A closed or consumed handle throws {@link
 * IllegalStateException} from everything but {@code close}, {@code isOpen} and {@code toString}.
 *
 * <p>Many threads may read, share and cut one handle at once. Calls that share, copy, compare or
 * write out may even race with its close: they throw or give the right result. A read of a single
 * value, also by an iterator or a stream, must not race with the close of <i>its own</i> handle,
 * because it could meet recycled memory. Give each thread a handle of its own.
 */
public abstract sealed class Buffer implements AutoCloseable permits TypedBuffer {
  final Lease lease;
  final long length;
  private final long place;

  Buffer(Lease lease, long place, long length) {
    this.lease = lease;
    this.place = place;
    this.length = length;
  }

  abstract Element<?, ?, ?> element();

  /** {@return the number of values} */
  public final long length() {
    requireOpen();
    return length;
  }

  /**
   * {@return the number of values, as an {@code int}} A loop with an {@code int} index is fastest
   * with this as its bound.
   *
   * @throws ArithmeticException if there are more than {@link Integer#MAX_VALUE}
   */
  public final int intLength() {
    if (length() > Integer.MAX_VALUE) {
      throw new ArithmeticException(length + " values are too many for an int index");
    }
    return (int) length;
  }

  /** {@return whether there are no values} */
  public final boolean isEmpty() {
    return length() == 0;
  }

  /** {@return the size of the window in bytes} */
  public final long byteSize() {
    return length() << element().shift();
  }

  /** {@return a new handle on the same window} */
  @CheckReturnValue
  public abstract Buffer share();

  /**
   * {@return a new handle on {@code length} values, starting at {@code from}} Nothing is copied.
   *
   * @throws IndexOutOfBoundsException if the range is not inside this window
   */
  @CheckReturnValue
  public abstract Buffer slice(long from, long length);

  /**
   * {@return a slice that comes back short or empty where the range passes the end}
   *
   * @throws IndexOutOfBoundsException if an argument is negative
   */
  @CheckReturnValue
  public abstract Buffer window(long from, long length);

  /** {@return new handles on the values before {@code mid}, and on those from it on} */
  @CheckReturnValue
  public abstract Split<? extends Buffer> splitAt(long mid);

  /**
   * {@return a cursor over consecutive windows of {@code rows} values, the last one short} This is
   * the cheapest way to cut.
   *
   * @throws IllegalArgumentException if {@code rows} is not positive
   */
  @CheckReturnValue
  public abstract Chunks<? extends Buffer> chunks(long rows);

  /** {@return a new handle from this window's start to where the storage's values end} */
  @CheckReturnValue
  public abstract Buffer expandToEnd();

  /**
   * {@return a new handle on a right-sized copy, which holds no large page down} The copy of a
   * pooled page comes from the same pool, that of a zeroed buffer too large for the heap is native
   * too, and any other is on the heap.
   */
  @CheckReturnValue
  public abstract Buffer compact();

  /** {@return a new handle on a right-sized copy in {@code pool}} */
  @CheckReturnValue
  public abstract Buffer compact(PagePool pool);

  /** {@return how many whole values of the storage lie before this window} */
  public final long offset() {
    requireOpen();
    return start() >> element().shift();
  }

  /** {@return whether the window leaves out any of the storage's values} */
  public final boolean isSliced() {
    return byteSize() != lease.storage.end;
  }

  /**
   * {@return whether no other handle or cursor is on this storage} Exact at rest, and false for
   * constants and the zero page, which are not counted. Use {@code tryMutable} to act on it.
   */
  public final boolean isExclusive() {
    return refCount() == 1;
  }

  /** {@return whether {@code toMutable} would need no copy} Exact at rest. */
  public final boolean writesInPlace() {
    return isExclusive() && lease.storage.writable;
  }

  /**
   * {@return the number of references to the storage, for statistics} A batch of handles may count
   * as one, and a cursor counts as the chunks it has ready. Storage that is not counted gives 0.
   */
  public final long refCount() {
    requireOpen();
    Storage storage = lease.storage;
    if (!storage.counted) {
      return 0;
    }
    Lease spare = storage.spare();
    int inSpare = spare == null || spare == lease ? 0 : spare.openHandles();
    return storage.usedReferences() + beyondFirst(lease.openHandles()) + beyondFirst(inSpare);
  }

  private static int beyondFirst(int handles) {
    return Math.max(0, handles - 1);
  }

  /** {@return the capacity in bytes of the storage that this handle keeps alive} */
  public final long storageBytes() {
    requireOpen();
    return memory().bytes();
  }

  /**
   * {@return this handle's part of {@link #storageBytes}} At rest the parts of all open handles add
   * up to at most the whole, and a lone handle is charged all of it, however small its window.
   * Constants and the zero page are never released, and are charged to nobody.
   */
  public final long footprint() {
    long whole = storageBytes();
    Storage storage = lease.storage;
    return storage.counted
        ? whole / storage.usedReferences() / Math.max(1, lease.openHandles())
        : 0;
  }

  /** {@return whether both handles show the very same bytes, and not just equal ones} */
  public final boolean sameMemoryAs(Buffer other) {
    return byteSize() == other.byteSize() && borrowSegment().equals(other.borrowSegment());
  }

  /**
   * {@return the window as a read-only segment, for SIMD and native code} It is valid only while
   * this handle is open. Later it may show recycled memory; {@link PagePool#strict} catches that.
   */
  public final MemorySegment borrowSegment() {
    return memory().segment.asSlice(start(), byteSize()).asReadOnly();
  }

  /** Copies every value to the start of {@code target}, little-endian. */
  public final void copyTo(MemorySegment target) {
    try (Storage _ = hold()) {
      MemorySegment.copy(memory().segment, start(), target, 0, byteSize());
    }
  }

  /** Writes the bare little-endian values to a blocking channel. */
  public final void writeTo(WritableByteChannel channel) throws IOException {
    try (Storage _ = hold()) {
      Transfers.write(borrowSegment(), channel);
    }
  }

  /** Writes the values at a byte position of a file, and leaves the channel's own position. */
  public final void writeTo(FileChannel channel, long position) throws IOException {
    try (Storage _ = hold()) {
      Transfers.write(borrowSegment(), channel, position);
    }
  }

  /** {@return whether this handle is neither closed nor consumed} */
  public final boolean isOpen() {
    return lease.isOpen(bit());
  }

  /**
   * Gives this handle's reference back. Closing again, from any thread, does nothing. If this was
   * the last handle on foreign memory, it closes the pin and throws what the pin throws, wrapped in
   * an {@link IllegalStateException} if checked.
   */
  @Override
  public final void close() {
    lease.close(bit());
  }

  /** {@return whether {@code other} has the same type and, bit for bit, the same values} */
  @Override
  public final boolean equals(@Nullable Object other) {
    // Before the open check, because tools such as Lincheck compare any object with their own.
    if (!(other instanceof Buffer that)) {
      return false;
    }
    long bytes = byteSize();
    return that.length() == length
        && that.getClass().equals(getClass())
        && mismatchBytes(0, bytes, that, 0, bytes) < 0;
  }

  @Override
  public final int hashCode() {
    try (Storage _ = hold()) {
      long end = start() + byteSize();
      long hash = length;
      long at = start();
      for (; at <= end - Long.BYTES; at += Long.BYTES) {
        hash = mix(hash, memory().getLong(at, 0));
      }
      for (; at < end; at++) {
        hash = mix(hash, memory().getByte(at, 0));
      }
      return Long.hashCode(mix(hash, 0));
    }
  }

  private static long mix(long hash, long bits) {
    return (Long.rotateLeft(hash, 29) ^ bits) * 0x9E3779B97F4A7C15L;
  }

  /** {@return the values, as in {@code [1, 2]}, shortened when there are many} */
  @Override
  public final String toString() {
    Storage held;
    try {
      held = hold();
    } catch (IllegalStateException closed) {
      return Printer.CLOSED;
    }
    // Outside the catch, because this may be the last reference, and a pin may throw.
    try (held) {
      return memory().segment.scope().isAlive()
          ? Printer.print(element(), memory(), start(), length)
          : Printer.CLOSED;
    }
  }

  /**
   * Compares without a hold where it can, which saves four atomic operations. A page that is
   * recycled or written meanwhile does no harm, since nothing that was read leaves the call unless
   * both handles are still open afterwards (EqualsAgainstInPlaceWrite).
   */
  final long mismatchBytes(long from, long bytes, Buffer other, long otherFrom, long otherBytes) {
    try (Storage _ = holdIfPinned();
        Storage _ = other.holdIfPinned()) {
      long at =
          Mismatch.of(
              memory(),
              start() + from,
              bytes,
              other.memory(),
              other.start() + otherFrom,
              otherBytes);
      VarHandle.loadLoadFence();
      if (!isOpen() || !other.isOpen()) {
        throw closed();
      }
      return at;
    }
  }

  /** A pin may free its memory behind the JDK's back, so that is never read without a hold. */
  private @Nullable Storage holdIfPinned() {
    Storage storage = lease.storage;
    return storage.counted && !storage.writable ? hold() : null;
  }

  /** A new handle on this storage. The caller has checked the range, and that this is open. */
  final <B extends Buffer> B cut(Element<B, ?, ?> type, long byteOffset, long count) {
    Storage storage = lease.storage;
    Lease spare = storage.spare();
    int slot = spare == null ? Lease.FIRST_SLOT : spare.draw();
    // The handle is made in two places, or the common case would save registers for the rare call.
    return spare != null && slot != Lease.FIRST_SLOT
        ? Parts.assemble(type, spare, Place.of(byteOffset, slot), count)
        : type.open(storage.replaceSpare(spare), byteOffset, count);
  }

  final Memory memory() {
    return lease.memory;
  }

  /** The window's offset in bytes, because a reinterpreted one may start at any byte. */
  final long start() {
    return Place.offset(place);
  }

  final long bit() {
    return Place.bit(place);
  }

  /** Takes a reference for the length of one call, so that a racing close cannot recycle. */
  final Storage hold() {
    requireOpen();
    Storage storage = lease.storage;
    storage.take();
    return storage;
  }

  /** The index, once it and the handle are checked. */
  final long checked(long index) {
    requireOpen();
    long valid = Objects.checkIndex(index, length);
    // Always passes. Memory indexes an array by the same sum, and only as the JIT takes this check
    // out of a loop does it find that the array's can go too. Then it can vectorise.
    Objects.checkIndex((start() >> element().shift()) + valid, Long.MAX_VALUE);
    return valid;
  }

  /**
   * The same in {@code int} arithmetic. A {@code long} check would make the JIT rebuild the
   * caller's loop as a nest, and recompile it up to a hundred times once it has met several kinds
   * of memory.
   */
  final int checked(int index) {
    requireOpen();
    try {
      return Objects.checkIndex(index, (int) Math.min(length, Integer.MAX_VALUE));
    } catch (IndexOutOfBoundsException unlessLargestInt) {
      return (int) checked((long) index);
    }
  }

  final void requireOpen() {
    // Not bit(), to keep a read shallow: see Memory.
    if (!lease.looksOpen(Place.bit(place))) {
      throw closed();
    }
  }

  static IllegalStateException closed() {
    return new IllegalStateException("the buffer is closed or was consumed");
  }
}
