package dev.mullion.microbench;

/** JVM flags that a contender asks for. Each goes to that contender's forks only. */
public final class Flags {
  public static final String OPEN_NIO = "--add-opens=java.base/java.nio=ALL-UNNAMED";
  public static final String OPEN_MISC = "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED";
  public static final String UNSAFE = "--sun-misc-unsafe-memory-access=allow";
  public static final String NATIVE = "--enable-native-access=ALL-UNNAMED";
  public static final String VECTORS = "--add-modules=jdk.incubator.vector";

  /** With {@link #NETTY_THREADS}, runs the benchmark on threads that have Netty's caches. */
  public static final String EXECUTOR = "-Djmh.executor=CUSTOM";

  public static final String NETTY_THREADS =
      "-Djmh.executor.class=dev.mullion.microbench.NettyThreads";

  private Flags() {}
}
