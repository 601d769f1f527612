package dev.mullion.microbench;

import dev.mullion.buffer.PagePool;

/** Mullion's page pool, with a limit that no benchmark comes near. */
public final class Pool {
  public static final PagePool PAGES = PagePool.withLimit(16L << 30);

  private Pool() {}
}
