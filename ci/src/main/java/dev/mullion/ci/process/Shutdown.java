package dev.mullion.ci.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.mullion.reports.Failure;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/**
 * What Ctrl-C does. It ends the child processes, which makes {@link Child} throw, and then holds
 * the JVM open while the command unwinds. So try-with-resources is all that a command needs to
 * remove its temporary folders and unfinished runs.
 */
public final class Shutdown {
  public static final String MESSAGE = "Interrupted.";

  private static final Duration TO_UNWIND = Duration.ofSeconds(10);
  private static final Duration TO_END = Duration.ofSeconds(2);
  private static final Duration POLL = Duration.ofMillis(20);
  private static final Duration FOR_OWN_SIGNAL = Duration.ofMillis(250);
  private static final Set<Integer> ENDED_BY_SIGNAL = Set.of(128 + 1, 128 + 2, 128 + 15);

  private static final CountDownLatch BEGUN = new CountDownLatch(1);
  private static final Set<Process> CHILDREN = ConcurrentHashMap.newKeySet();
  private static boolean startedAny;

  private Shutdown() {}

  /** Runs the whole command, and returns its exit code. */
  public static int guard(IntSupplier command) {
    var unwound = new CountDownLatch(1);
    Runnable hook =
        () -> {
          // A command that has only read and rendered files has nothing to remove.
          if (endChildren()) {
            await(unwound, TO_UNWIND);
          }
        };
    Runtime.getRuntime().addShutdownHook(new Thread(hook, "shutdown"));
    try {
      return command.getAsInt();
    } finally {
      unwound.countDown();
    }
  }

  public static boolean begun() {
    return BEGUN.getCount() == 0;
  }

  /** Shares a lock with {@link #endChildren}, so that no child can start unseen. */
  static synchronized Process start(ProcessBuilder builder) throws IOException {
    if (begun()) {
      throw new Failure(MESSAGE);
    }
    Process child = builder.start();
    CHILDREN.add(child);
    startedAny = true;
    return child;
  }

  /** Waits for a child's exit code, and throws if Ctrl-C is what ended it. */
  static int exitCode(Process child) {
    int code = child.onExit().join().exitValue();
    // A terminal signals the whole process group, and the child may be the first to react.
    if (ENDED_BY_SIGNAL.contains(code)) {
      await(BEGUN, FOR_OWN_SIGNAL);
    }
    if (begun()) {
      throw new Failure(MESSAGE);
    }
    return code;
  }

  /** Ends a child and its descendants: politely, so that they remove their own files, then not. */
  static void end(Process child) {
    if (child.isAlive()) {
      List<ProcessHandle> tree =
          Stream.concat(Stream.of(child.toHandle()), child.descendants()).toList();
      tree.forEach(ProcessHandle::destroy);
      awaitExit(tree);
      List<ProcessHandle> stubborn =
          tree.stream()
              .filter(ProcessHandle::isAlive)
              .flatMap(process -> Stream.concat(Stream.of(process), process.descendants()))
              .toList();
      stubborn.forEach(ProcessHandle::destroyForcibly);
      awaitExit(stubborn);
    }
    CHILDREN.remove(child);
  }

  /** Returns whether the command ever started one. */
  private static synchronized boolean endChildren() {
    BEGUN.countDown();
    CHILDREN.forEach(Shutdown::end);
    return startedAny;
  }

  /** An orphan that has ended counts as alive until init reaps it, but it has no command. */
  private static void awaitExit(List<ProcessHandle> processes) {
    long deadline = System.nanoTime() + TO_END.toNanos();
    while (System.nanoTime() - deadline < 0
        && processes.stream().anyMatch(process -> process.info().command().isPresent())) {
      LockSupport.parkNanos(POLL.toNanos());
    }
  }

  private static void await(CountDownLatch latch, Duration limit) {
    try {
      var _ = latch.await(limit.toMillis(), MILLISECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
