package dev.mullion.microbench.columns;

import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.function.BiConsumer;
import org.jctools.queues.atomic.SpscAtomicArrayQueue;

/** The calling thread cuts a column, and a worker takes the chunks from a bounded queue. */
final class Pipeline<C> implements AutoCloseable {
  private static final int CAPACITY = 256;
  private static final int SPINS_BEFORE_YIELD = 1024;

  /** Follows the last chunk, and brings back the worker's sum. */
  private record End(CompletableFuture<Int128> total) {}

  // JCTools' variant that needs no Unsafe, so that Mullion's forks need no flag.
  private final Queue<Object> queue = new SpscAtomicArrayQueue<>(CAPACITY);
  private final Column<?, C> column;
  private final FutureTask<Void> worker;

  /** Starts a worker that gives {@code job} each chunk, with the sum so far. */
  Pipeline(Column<?, C> column, BiConsumer<C, Int128> job) {
    this.column = column;
    worker = new FutureTask<>(() -> work(queue, job), null);
    column.threads().newThread(worker).start();
  }

  /** Queues every chunk of the column. */
  void feed(int chunkRows) {
    column.cutAll(chunkRows, this::put);
  }

  /** Waits for the worker to catch up, and returns its sum since the last call. */
  Int128 drain() {
    End end = new End(new CompletableFuture<>());
    put(end);
    for (int spins = 1; !end.total().isDone(); spins++) {
      awaitWorker(spins);
    }
    return end.total().resultNow();
  }

  @Override
  public void close() {
    drain();
    worker.cancel(true);
  }

  private void put(Object item) {
    for (int spins = 1; !queue.offer(item); spins++) {
      awaitWorker(spins);
    }
  }

  private void awaitWorker(int spins) {
    if (worker.isDone()) {
      throw new IllegalStateException("the worker failed", worker.exceptionNow());
    }
    pause(spins);
  }

  @SuppressWarnings("unchecked") // Only chunks and Ends are queued.
  private static <C> void work(Queue<Object> queue, BiConsumer<C, Int128> job) {
    Int128 total = new Int128();
    int spins = 0;
    while (!Thread.currentThread().isInterrupted()) {
      Object item = queue.poll();
      if (item == null) {
        pause(++spins);
      } else if (item instanceof End end) {
        end.total().complete(total);
        total = new Int128();
      } else {
        job.accept((C) item, total);
        spins = 0;
      }
    }
  }

  /** Spins, as parking costs more than a chunk does, but lets the JIT's threads have a turn. */
  @SuppressWarnings("ThreadPriorityCheck")
  private static void pause(int spins) {
    if (spins % SPINS_BEFORE_YIELD == 0) {
      Thread.yield();
    } else {
      Thread.onSpinWait();
    }
  }
}
