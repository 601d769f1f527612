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
