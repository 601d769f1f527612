package dev.mullion.buffer;

import static java.util.Objects.requireNonNull;

import java.util.Spliterator;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Streams of a buffer's values. Each type brings its own loop, so that the JIT profiles it apart.
 */
@SuppressWarnings("overloads") // Spliterator's own.
final class Streams {
  private Streams() {}

  /** Hands a buffer's values to an action. */
  interface Source<C> {
    void emit(long index, C action);

    void emit(long from, long to, C action);
  }

  static IntStream ofInts(Source<IntConsumer> source, long length) {
    return StreamSupport.intStream(new Ints(source, 0, length), false);
  }

  static LongStream ofLongs(Source<LongConsumer> source, long length) {
    return StreamSupport.longStream(new Longs(source, 0, length), false);
  }

  static DoubleStream ofDoubles(Source<DoubleConsumer> source, long length) {
    return StreamSupport.doubleStream(new Doubles(source, 0, length), false);
  }

  private abstract static class Range<T, C, S extends Spliterator.OfPrimitive<T, C, S>>
      implements Spliterator.OfPrimitive<T, C, S> {
    private final Source<C> source;
    private final long end;
    private long next;

    Range(Source<C> source, long from, long to) {
      this.source = source;
      this.next = from;
      this.end = to;
    }

    abstract S range(Source<C> source, long from, long to);

    @Override
    public boolean tryAdvance(C action) {
      requireNonNull(action);
      if (next == end) {
        return false;
      }
      source.emit(next++, action);
      return true;
    }

    @Override
    public void forEachRemaining(C action) {
      requireNonNull(action);
      long from = next;
      next = end;
      runApart(from, action, 2);
    }

    /**
     * Has the loop compiled on its own. Under a pipeline's calls it would lie too deep for a read
     * of native memory to be inlined. The JIT inlines one recursive call, but not the second.
     */
    private void runApart(long from, C action, int calls) {
      if (calls > 0) {
        runApart(from, action, calls - 1);
      } else {
        source.emit(from, end, action);
      }
    }

    @Override
    public @Nullable S trySplit() {
      long from = next;
      next += (end - from) / 2;
      return next == from ? null : range(source, from, next);
    }

    @Override
    public long estimateSize() {
      return end - next;
    }

    @Override
    public int characteristics() {
      return ORDERED | SIZED | SUBSIZED | IMMUTABLE | NONNULL;
    }
  }

  private static final class Ints extends Range<Integer, IntConsumer, Spliterator.OfInt>
      implements Spliterator.OfInt {
    Ints(Source<IntConsumer> source, long from, long to) {
      super(source, from, to);
    }

    @Override
    Ints range(Source<IntConsumer> source, long from, long to) {
      return new Ints(source, from, to);
    }
  }

  private static final class Longs extends Range<Long, LongConsumer, Spliterator.OfLong>
      implements Spliterator.OfLong {
    Longs(Source<LongConsumer> source, long from, long to) {
      super(source, from, to);
    }

    @Override
    Longs range(Source<LongConsumer> source, long from, long to) {
      return new Longs(source, from, to);
    }
  }

  private static final class Doubles extends Range<Double, DoubleConsumer, Spliterator.OfDouble>
      implements Spliterator.OfDouble {
    Doubles(Source<DoubleConsumer> source, long from, long to) {
      super(source, from, to);
    }

    @Override
    Doubles range(Source<DoubleConsumer> source, long from, long to) {
      return new Doubles(source, from, to);
    }
  }
}
