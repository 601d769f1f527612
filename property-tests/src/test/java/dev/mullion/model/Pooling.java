package dev.mullion.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.buffer.PagePool;

/** The operations on pools. Limits are small, so that refusals and evictions are common. */
final class Pooling {
  private static final long ROOMY = 4096;

  private Pooling() {}

  static Pool roomy(World world) {
    create(world, world.call(PagePool.class, "withLimit", ROOMY), ROOMY, null, false);
    return world.pools.getLast();
  }

  @Operation(weight = 1)
  static void newPool(World world) {
    long limit = limit(world);
    boolean strict = world.dice.oneIn(2);
    create(
        world,
        world.call(PagePool.class, strict ? "strict" : "withLimit", limit),
        limit,
        null,
        strict);
  }

  @Operation(weight = 1)
  static void child(World world) {
    Pool parent = world.pool();
    long limit = limit(world);
    Call call =
        world
            .call(parent, "child", limit)
            .failsIf(!parent.takesRequests(), IllegalStateException.class);
    create(world, call, limit, parent, parent.strict);
  }

  private static long limit(World world) {
    return world.dice.oneIn(10) ? -1 : ROOMY - world.dice.below(ROOMY + 1);
  }

  private static void create(World world, Call call, long limit, Pool parent, boolean strict) {
    call.failsIf(limit < 0, IllegalArgumentException.class)
        .then(
            (PagePool made) ->
                world.pools.add(new Pool(made, world.name("pool"), limit, parent, strict)));
  }

  @Operation(weight = 1)
  static void describePool(World world) {
    Pool pool = world.pool();
    world.call(pool, "limit").returns(() -> pool.limit);
    world
        .call(pool, "toString")
        .then((String text) -> assertThat(text).contains(Long.toString(pool.limit)));
    world
        .call(pool, "stats")
        .then(
            (PagePool.Stats stats) -> {
              world.call(stats, "inUseBytes").returns(() -> pool.inUse);
              world.call(stats, "peakBytes").returns(() -> pool.peak);
              world
                  .call(stats, "idleBytes")
                  .then((Long idle) -> assertThat(idle).isBetween(0L, pool.limit - pool.inUse));
              world.call(stats, "allocations").returns(() -> pool.requests - stats.reuses());
              world.call(stats, "reuses").returns(() -> pool.requests - stats.allocations());
            });
  }

  @Operation(weight = 1)
  static void closePool(World world) {
    close(world, world.pool());
  }

  static void close(World world, Pool pool) {
    world
        .call(pool, "close")
        .failsIf(pool.open && pool.pages > 0, IllegalStateException.class)
        .onFailure(
            thrown ->
                assertThat(thrown)
                    .hasMessageContainingAll(pool.pages + " page", pool.inUse + " bytes"))
        .run();
    pool.open = false;
  }
}
