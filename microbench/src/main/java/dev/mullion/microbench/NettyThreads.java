package dev.mullion.microbench;

import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * JMH's workers in Netty's forks. Netty keeps its per-thread caches and its recycler for threads of
 * its own making, so plain threads would handicap it.
 */
public final class NettyThreads extends ThreadPoolExecutor {
  static {
    // Lets Netty wrap memory that it has not zeroed. This runs before any class of Netty's loads.
    System.setProperty("io.netty.tryReflectionSetAccessible", "true");
  }

  public NettyThreads(int threads, String name) {
    super(
        threads,
        threads,
        0,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        new DefaultThreadFactory(name, true));
  }
}
