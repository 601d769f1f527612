package dev.mullion.buffer;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The operations that all six buffers have, for code that is generic in the element type.
 *
 * @param <B> the buffer, such as {@link Int64Buffer}
 * @param <W> its builder
 * @param <A> its array, such as {@code long[]}
 */
public abstract sealed class TypedBuffer<
        B extends TypedBuffer<B, W, A>, W extends TypedBuilder<B, A>, A>
    extends Buffer
    permits Int8Buffer, Int16Buffer, Int32Buffer, Int64Buffer, Float32Buffer, Float64Buffer {

  TypedBuffer(Lease lease, long place, long length) {
    super(lease, place, length);
  }

  @Override
  abstract Element<B, W, A> element();

  @Override
  @CheckReturnValue
  public final B share() {
    return cut(element(), start(), length());
  }

  @Override
  @CheckReturnValue
  public final B slice(long from, long length) {
    Objects.checkFromIndexSize(from, length, length());
    Element<B, W, A> element = element();
    return cut(element, start() + (from << element.shift()), length);
  }

  @Override
  @CheckReturnValue
  public final B window(long from, long length) {
    long start = Math.min(from, length());
    return slice(start, Math.min(length, this.length - Math.max(start, 0)));
  }

  @Override
  @CheckReturnValue
  public final Split<B> splitAt(long mid) {
    B left = slice(0, mid);
    try {
      return new Split<>(left, slice(mid, length - mid));
    } catch (Throwable failure) {
      Cleanup.after(failure, left);
      throw failure;
    }
  }

  @Override
  @CheckReturnValue
  public final Chunks<B> chunks(long rows) {
    requireOpen();
    if (rows <= 0) {
      throw new IllegalArgumentException("a chunk needs at least 1 row, not " + rows);
    }
    return new Chunks<>(element(), this, rows);
  }

  @Override
  @CheckReturnValue
  public final B expandToEnd() {
    requireOpen();
    return cut(element(), start(), (lease.storage.end - start()) >> element().shift());
  }

  @Override
  @CheckReturnValue
  public final B compact() {
    return element().open(copy(null, false), 0, length);
  }

  @Override
  @CheckReturnValue
  public final B compact(PagePool pool) {
    return element().open(copy(requireNonNull(pool), false), 0, length);
  }

  /**
   * Consumes this handle and returns a builder over its window, if that needs no copy. Returns
   * nothing, and leaves the handle as it was, if the storage is shared or may not be written.
   */
  @CheckReturnValue
  public final Optional<W> tryMutable() {
    Backing mine = claim();
    return mine == null
        ? Optional.empty()
        : Optional.of(element().builders().make(mine, start(), length));
  }

  /**
   * Consumes this handle and returns a builder with its values: in place if it can, or else on a
   * copy of the window, made as {@link #compact()} makes it.
   */
  @CheckReturnValue
  public final W toMutable() {
    return inPlaceOrCopy(null);
  }

  /** Like {@link #toMutable()}, but a copy, if one is needed, comes from {@code pool}. */
  @CheckReturnValue
  public final W toMutable(PagePool pool) {
    return inPlaceOrCopy(requireNonNull(pool));
  }

  /**
   * Consumes this handle and returns one that is never released or written, and whose shares touch
   * no common counter. Heap storage that has no other handle is kept; anything else that is not
   * constant already is copied to the heap.
   */
  @CheckReturnValue
  public final B toConstant() {
    requireOpen();
    if (!lease.storage.counted) {
      B same = share();
      consume();
      return same;
    }
    return !memory().isNative() && claim() != null
        ? element()
            .open(new Storage(new Backing.Constant(memory()), lease.storage.end), start(), length)
        : Sources.constant(element(), consumeToArray());
  }

  /**
   * Consumes this handle and returns its values: the heap array itself if this is its only handle
   * and covers all of it, or else a copy.
   */
  public final A intoArray() {
    A whole = byteSize() == memory().bytes() ? element().arrayAt(memory(), start()) : null;
    return whole != null && claim() != null ? whole : consumeToArray();
  }

  /** {@return a copy of the values} */
  public final A toArray() {
    try (Storage _ = hold()) {
      return element().toArray(memory(), start(), length);
    }
  }

  /** Copies every value to the start of {@code target}. */
  public final void copyTo(A target) {
    Objects.checkFromIndexSize(0, length(), Array.getLength(target));
    copyTo(0, target, 0, (int) length);
  }

  /** Copies {@code length} values, starting at {@code from}, to {@code target[offset]} onwards. */
  public final void copyTo(long from, A target, int offset, int length) {
    Objects.checkFromIndexSize(from, length, length());
    Objects.checkFromIndexSize(offset, length, Array.getLength(target));
    Element<B, W, A> element = element();
    try (Storage _ = hold()) {
      element.copyOut(memory(), start() + (from << element.shift()), target, offset, length);
    }
  }

  private W inPlaceOrCopy(@Nullable PagePool pool) {
    Backing mine = claim();
    return mine != null
        ? element().builders().make(mine, start(), length)
        : element().builders().make(copy(pool, true), 0, length);
  }

  private @Nullable Backing claim() {
    requireOpen();
    return lease.storage.writable ? lease.storage.claim(lease, bit()) : null;
  }

  private Backing copy(@Nullable PagePool requested, boolean consuming) {
    Element<B, W, A> element = element();
    Backing copy = null;
    try (Storage held = hold()) {
      PagePool pool = requested != null ? requested : held.pool();
      if (pool == null) {
        copy = new Backing.Heap(element.memoryOf(element.toArray(memory(), start(), length)));
      } else {
        copy = element.allocate(pool, length);
        MemorySegment.copy(
            memory().segment, start(), copy.memory().segment, 0, length << element.shift());
      }
      if (consuming) {
        consume();
      }
      return copy;
    } catch (Throwable failure) {
      if (copy != null) {
        copy.release();
      }
      throw failure;
    }
  }

  private A consumeToArray() {
    try (Storage _ = hold()) {
      A values = element().toArray(memory(), start(), length);
      consume();
      return values;
    }
  }

  /**
   * Closes this handle, and throws if another thread did so first. On counted storage it runs under
   * a hold, which keeps a racing claim from consuming the same handle.
   */
  private void consume() {
    if (!lease.close(bit())) {
      throw closed();
    }
  }
}
