package dev.mullion.buffer;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.channels.FileChannel;
import java.nio.channels.ReadableByteChannel;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The growable, writable form of a {@link Buffer}, and the sole owner of its memory. It ends with
 * {@code build()} or {@link #close}, and then throws {@link IllegalStateException} from everything
 * but {@code close}, {@code isOpen} and {@code toString}.
 *
 * <p>A builder belongs to one thread at a time. It grows by doubling, on the heap or in the pool
 * that its memory came from.
 */
@SuppressWarnings("ReferenceEquality") // A backing is identified by its reference.
public abstract sealed class BufferBuilder implements AutoCloseable permits TypedBuilder {
  private static final int MIN_CAPACITY = 8;
  private static final VarHandle BACKING =
      Fields.find(MethodHandles.lookup(), "backing", Backing.class);

  /** Null once the builder has ended. */
  private @Nullable Backing backing;

  Memory memory;

  /** In bytes. Not zero if the builder was made from a window in place. */
  long offset;

  /** The length, less {@link #added}. */
  private long settled;

  // Single appends count in ints, so that the JIT can take their check out of a loop. The allowance
  // is zero while the builder is lent or ended, which makes that the only check.
  private int added;
  private int allowance;

  private boolean lent;
  private boolean closeOnReturn;

  BufferBuilder(Backing backing, long offset, long length, int width) {
    this.backing = backing;
    this.memory = backing.memory();
    this.offset = offset;
    this.settled = length;
    this.allowance = (int) Math.min((memory.bytes() - offset) / width - length, Integer.MAX_VALUE);
  }

  abstract Element<?, ?, ?> element();

  /** {@return the number of values} */
  public final long length() {
    usable();
    return size();
  }

  /** {@return whether there are no values} */
  public final boolean isEmpty() {
    return length() == 0;
  }

  /** {@return how many values fit before the builder has to grow} */
  public final long capacity() {
    usable();
    return room();
  }

  /** Makes room for {@code additional} more values. */
  public final void reserve(long additional) {
    Backing target = roomFor(additional);
    if (target != backing) {
      moveTo(target);
    }
  }

  /** Cuts the values to {@code newLength}, or adds zeroes up to it. */
  public final void resize(long newLength) {
    long length = length();
    element().checkedBytes(newLength);
    if (newLength > length) {
      reserve(newLength - length);
      memory.segment.asSlice(end(), bytes(newLength - length)).fill((byte) 0);
    }
    setLength(newLength);
  }

  /** Keeps at most {@code newLength} values. The capacity stays. */
  public final void truncate(long newLength) {
    resize(Math.min(newLength, length()));
  }

  /** Removes every value. The capacity stays. */
  public final void clear() {
    usable();
    setLength(0);
  }

  /**
   * Lends the values to {@code editor} for writing. The segment is valid only during the call, and
   * the builder cannot be used until it returns.
   */
  public final void edit(Consumer<MemorySegment> editor) {
    MemorySegment values = memory.segment.asSlice(offset, bytes(length()));
    lend();
    try {
      editor.accept(values);
    } finally {
      takeBack();
    }
  }

  /**
   * Lends room for {@code max} values to {@code decoder}, which returns how many it wrote at the
   * start of it. <b>The room may hold a former owner's bytes</b>, so the decoder must write every
   * value that it counts. The segment is valid only during the call.
   *
   * @return the number of values appended
   * @throws IllegalArgumentException if the decoder's count is outside 0 to {@code max}
   */
  public final long appendUnzeroed(long max, ToLongFunction<MemorySegment> decoder) {
    return append(max, decoder::applyAsLong);
  }

  /**
   * Appends {@code count} bare little-endian values from a blocking channel.
   *
   * @throws java.io.EOFException if the input is shorter; the builder is then as it was
   */
  public final void readFrom(ReadableByteChannel channel, long count) throws IOException {
    append(
        count,
        spare -> {
          Transfers.read(spare, channel);
          return count;
        });
  }

  /**
   * Appends {@code count} values from a byte position of a file, and leaves the channel's own
   * position.
   *
   * @throws java.io.EOFException if the file is shorter; the builder is then as it was
   */
  public final void readFrom(FileChannel channel, long position, long count) throws IOException {
    append(
        count,
        spare -> {
          Transfers.read(spare, channel, position);
          return count;
        });
  }

  /** {@return whether this builder is neither closed nor built} */
  public final boolean isOpen() {
    return backing != null && !closeOnReturn;
  }

  /** Gives the memory up. It does nothing after {@code build()} or another close. */
  @Override
  public final void close() {
    if (lent) {
      closeOnReturn = true;
      return;
    }
    Backing mine = detach();
    if (mine != null) {
      mine.release();
    }
  }

  /** {@return the values, as in {@code [1, 2]}, shortened when there are many} */
  @Override
  public final String toString() {
    return isOpen() ? Printer.print(element(), memory, offset, size()) : Printer.CLOSED;
  }

  private interface Filler<X extends Exception> {
    long fill(MemorySegment spare) throws X;
  }

  /** Grows only once the filler has succeeded, so that a failure leaves the budget as it was. */
  private <X extends Exception> long append(long max, Filler<X> filler) throws X {
    Backing target = roomFor(max);
    boolean growing = target != backing;
    lend();
    try {
      long start = growing ? bytes(size()) : end();
      long written = filler.fill(target.memory().segment.asSlice(start, bytes(max)));
      if (written < 0 || written > max) {
        throw new IllegalArgumentException(
            "the decoder reported " + written + " values, but had room for " + max);
      }
      if (growing) {
        moveTo(target);
      }
      setLength(size() + written);
      return written;
    } finally {
      if (growing && target != backing) {
        target.release();
      }
      takeBack();
    }
  }

  private void lend() {
    lent = true;
    allowance = 0;
  }

  private void takeBack() {
    lent = false;
    setLength(size());
    if (closeOnReturn) {
      close();
    }
  }

  /** This builder's backing if it has the room, or else a larger one that is still empty. */
  private Backing roomFor(long additional) {
    Backing current = usable();
    long length = size();
    long room = room();
    if (additional >= 0 && additional <= room - length) {
      return current;
    }
    Element<?, ?, ?> element = element();
    element.checkedBytes(additional);
    long needed = length + additional;
    long doubled = Math.max(MIN_CAPACITY, 2 * room);
    PagePool pool = current.pool();
    if (pool == null) {
      return element.allocate(null, Math.max(needed, Math.min(doubled, Element.MAX_ARRAY_LENGTH)));
    }
    try {
      return element.allocate(pool, Math.max(needed, doubled));
    } catch (MemoryLimitException tooGreedy) {
      return element.allocate(pool, needed);
    }
  }

  private void moveTo(Backing larger) {
    MemorySegment.copy(memory.segment, offset, larger.memory().segment, 0, bytes(size()));
    Backing smaller = detach();
    backing = larger;
    memory = larger.memory();
    offset = 0;
    setLength(size());
    if (smaller != null) {
      smaller.release();
    }
  }

  /** Atomic, so that even two threads that end one builder cannot give a page two owners. */
  final @Nullable Backing detach() {
    allowance = 0;
    return (Backing) BACKING.getAndSet(this, (Backing) null);
  }

  /** Lengthens the builder by values that the caller writes next, and returns the first's index. */
  final long extend(int count) {
    if (added > allowance - count) {
      reserve(count);
      setLength(size());
    }
    int before = added;
    added = before + count;
    return settled + before;
  }

  final long size() {
    return settled + added;
  }

  final void setLength(long length) {
    settled = length;
    added = 0;
    allowance = lent ? 0 : (int) Math.min(room() - length, Integer.MAX_VALUE);
  }

  /** The index, once it and the builder are checked. */
  final long checked(long index) {
    return Objects.checkIndex(index, length());
  }

  final long end() {
    return offset + bytes(size());
  }

  final long bytes(long count) {
    return count << element().shift();
  }

  private long room() {
    return (memory.bytes() - offset) >> element().shift();
  }

  final Backing usable() {
    Backing current = backing;
    if (current == null) {
      throw ended();
    }
    if (lent) {
      throw new IllegalStateException("the builder is lent out until the current call returns");
    }
    return current;
  }

  static IllegalStateException ended() {
    return new IllegalStateException("the builder is closed or was built");
  }
}
