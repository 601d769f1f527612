package dev.mullion.buffer;

import java.lang.foreign.Arena;
import java.lang.ref.Cleaner;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Closes shared arenas. The JDK refuses while I/O or a native call uses one, so it tries again. */
final class Reclaimer {
  /** Finds the pages and mappings whose handles were all dropped unclosed. */
  static final Cleaner CLEANER = Cleaner.create();

  private static final long RETRY_MILLIS = 100;

  private static final List<Job> WAITING = new ArrayList<>();
  private static boolean scheduled;

  private Reclaimer() {}

  private record Job(Arena arena, Runnable then) {
    boolean attempt() {
      try {
        arena.close();
      } catch (IllegalStateException inUse) {
        return false;
      }
      then.run();
      return true;
    }
  }

  /** Closes the arena now or as soon as it can be, and then runs {@code then}. */
  static void free(Arena arena, Runnable then) {
    Job job = new Job(arena, then);
    if (!job.attempt()) {
      postpone(job);
    }
  }

  static synchronized void retry() {
    WAITING.removeIf(Job::attempt);
  }

  private static synchronized void postpone(Job job) {
    WAITING.add(job);
    schedule();
  }

  private static synchronized void retryOnTimer() {
    scheduled = false;
    retry();
    schedule();
  }

  private static void schedule() {
    if (!scheduled && !WAITING.isEmpty()) {
      scheduled = true;
      CompletableFuture.delayedExecutor(RETRY_MILLIS, TimeUnit.MILLISECONDS)
          .execute(Reclaimer::retryOnTimer);
    }
  }
}
