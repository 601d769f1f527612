package dev.mullion.contract;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.buffer.Chunks;
import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int64Builder;
import dev.mullion.buffer.MemoryLimitException;
import dev.mullion.buffer.PagePool;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Eight threads make, cut, read, rewrite and close runs of consecutive numbers, and pass them to
 * each other through shared slots. They also share and copy handles that another may be closing.
 */
class SoakTest {
  private static final int THREADS = 8;
  private static final int LIMIT = 64 << 20;
  private static final long OPERATIONS = Long.getLong("soak.operations", 400_000);

  private final PagePool pool = PagePool.withLimit(LIMIT);
  private final AtomicReferenceArray<Run> slots = new AtomicReferenceArray<>(128);
  private final LongAdder refusals = new LongAdder();
  private final LongAdder writesInPlace = new LongAdder();

  /** A handle whose values must be {@code first}, {@code first + 1} and so on. */
  private record Run(Int64Buffer handle, long first) {
    void check(long[] values) {
      for (int i = 0; i < values.length; i++) {
        if (values[i] != first + i) {
          throw new AssertionError("value " + i + " is " + values[i] + ", not " + (first + i));
        }
      }
    }
  }

  @Test
  void mixedOperationsKeepTheLimitReadTheRightValuesAndLeaveNothingInUse() throws Exception {
    List<Callable<Void>> workers =
        IntStream.range(0, THREADS).<Callable<Void>>mapToObj(Worker::new).toList();
    try (ExecutorService threads = Executors.newFixedThreadPool(THREADS)) {
      for (Future<Void> worker : threads.invokeAll(workers)) {
        worker.get();
      }
    }
    IntStream.range(0, slots.length()).forEach(slot -> close(slots.get(slot)));

    PagePool.Stats stats = pool.stats();
    System.out.printf(
        "%d operations, %s refused, %s writes in place: %s%n",
        OPERATIONS, refusals, writesInPlace, stats);
    assertThat(stats.inUseBytes()).isZero();
    assertThat(stats.peakBytes()).isBetween(LIMIT / 2L, (long) LIMIT);
    assertThat(stats.reuses()).isGreaterThan(stats.allocations());
    assertThat(refusals.sum()).isPositive();
    assertThat(writesInPlace.sum()).isPositive();
    pool.close();
    assertThat(pool.stats().idleBytes()).isZero();
  }

  private static void close(Run run) {
    if (run != null) {
      run.handle().close();
    }
  }

  private final class Worker implements Callable<Void> {
    private final SplittableRandom random;

    /** Half of the workers are queries with a budget of their own. */
    private final PagePool source;

    Worker(int number) {
      this.random = new SplittableRandom(number);
      this.source = number % 2 == 0 ? pool : pool.child(LIMIT / 4);
    }

    @Override
    public Void call() {
      for (long i = 0; i < OPERATIONS / THREADS; i++) {
        try {
          operate();
        } catch (MemoryLimitException full) {
          refusals.increment();
        }
      }
      return null;
    }

    private void operate() {
      switch (random.nextInt(10)) {
        case 0, 1 -> produce();
        case 2 -> racing(run -> publish(run.handle().share(), run.first()));
        case 3 -> racing(run -> run.check(run.handle().toArray()));
        case 4 -> racing(run -> publish(run.handle().compact(), run.first()));
        case 5 -> owning(run -> run.check(run.handle().stream().toArray()));
        case 6 -> owning(this::slice);
        case 7 -> owning(this::chunk);
        case 8 -> owning(this::rewrite);
        default -> {
          PagePool.Stats stats = pool.stats();
          assertThat(stats.inUseBytes() + stats.idleBytes()).isLessThanOrEqualTo(LIMIT);
        }
      }
    }

    /** Mostly small pages, and a few so large that they evict others or are refused. */
    private void produce() {
      long bytes =
          random.nextInt(1000) == 0
              ? random.nextLong(LIMIT * 5L / 4)
              : random.nextLong(1L << random.nextInt(6, 19));
      try (Int64Builder builder = Int64Builder.allocate(source, bytes / Long.BYTES)) {
        fillAndPublish(builder);
      }
    }

    private void fillAndPublish(Int64Builder builder) {
      long first = random.nextLong();
      builder.clear();
      for (int i = 0, length = random.nextInt(200); i < length; i++) {
        builder.add(first + i);
      }
      publish(builder.build(), first);
    }

    private void slice(Run run) {
      long from = random.nextLong(run.handle().length() + 1);
      publish(run.handle().window(from, random.nextInt(200)), run.first() + from);
    }

    /** Passes some chunks on, and sometimes leaves the cursor half way. */
    private void chunk(Run run) {
      long first = run.first();
      try (Chunks<Int64Buffer> chunks = run.handle().chunks(1 + random.nextInt(8))) {
        run.handle().close();
        for (Int64Buffer chunk : chunks) {
          long length = chunk.length();
          new Run(chunk, first).check(new long[] {chunk.get(0)});
          if (random.nextInt(16) == 0) {
            publish(chunk, first);
          } else {
            chunk.close();
          }
          first += length;
          if (random.nextInt(100) == 0) {
            return;
          }
        }
      }
    }

    private void rewrite(Run run) {
      Optional<Int64Builder> inPlace = run.handle().tryMutable();
      inPlace.ifPresent(_ -> writesInPlace.increment());
      try (Int64Builder builder = inPlace.orElseGet(run.handle()::toMutable)) {
        run.check(builder.toArray());
        fillAndPublish(builder);
      }
    }

    private void publish(Int64Buffer handle, long first) {
      close(slots.getAndSet(random.nextInt(slots.length()), new Run(handle, first)));
    }

    private void owning(Consumer<Run> use) {
      Run run = slots.getAndSet(random.nextInt(slots.length()), null);
      try {
        Optional.ofNullable(run).ifPresent(use);
      } finally {
        close(run);
      }
    }

    /** Uses a handle that stays in its slot. Losing to its close is the one failure allowed. */
    private void racing(Consumer<Run> use) {
      int slot = random.nextInt(slots.length());
      Run run = slots.get(slot);
      try {
        Optional.ofNullable(run).ifPresent(use);
      } catch (IllegalStateException closed) {
        assertThat(slots.get(slot)).as("the handle that threw %s", closed).isNotSameAs(run);
      }
    }
  }
}
