package dev.mullion.microbench.columns;

import dev.mullion.microbench.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadFactory;
import java.util.function.Consumer;
import java.util.function.Function;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * A column in pages. Every contender is driven by this one class, and says only how it cuts, reads
 * and releases a chunk. A fork sees one contender, so the JIT inlines those calls.
 *
 * @param <P> a page
 * @param <C> a chunk
 */
@State(Scope.Benchmark)
public abstract class Column<P, C> {
  public static final int PAGE_ROWS = 122_880;
  public static final int TABLE_ROWS = 20_000_000;
  public static final int CHUNK_ROWS = 1024;
  public static final int PAGE_CHUNKS = PAGE_ROWS / CHUNK_ROWS;

  /** Row i holds i times this, so that even one page's sum needs more than 64 bits. */
  private static final long STEP = (1L << 38) + 1;

  private final List<P> pages = new ArrayList<>();
  private long expectedLow;
  private long expectedHigh;

  /** Hands {@code sink} each chunk of the page, for it to release. */
  protected abstract void cut(P page, int chunkRows, Consumer<C> sink);

  protected abstract long sum64(C chunk);

  protected abstract Int128 sum128(C chunk);

  protected abstract void release(C chunk);

  /** Makes the thread that chunks are handed to. */
  protected ThreadFactory threads() {
    return Thread.ofPlatform().daemon().factory();
  }

  /** Loads as many rows as the benchmark counts operations in a call, and at least one page. */
  protected final void load(BenchmarkParams benchmark, Function<long[], P> toPage) {
    load(Math.max(PAGE_ROWS, benchmark.getOpsPerInvocation()), toPage);
  }

  final void load(int rows, Function<long[], P> toPage) {
    for (int first = 0; first < rows; first += PAGE_ROWS) {
      long[] values = new long[Math.min(PAGE_ROWS, rows - first)];
      for (int i = 0; i < values.length; i++) {
        values[i] = (first + i) * STEP;
      }
      pages.add(toPage.apply(values));
    }
    long indexSum = (long) rows * (rows - 1) / 2;
    expectedLow = indexSum * STEP;
    expectedHigh = Math.multiplyHigh(indexSum, STEP);
  }

  public final P firstPage() {
    return pages.getFirst();
  }

  /** Sums the column on this thread, and checks the sum. */
  public final long sum(Query query) {
    Int128 total = new Int128();
    for (P page : pages) {
      add(page, query, total);
    }
    return checked(total, query);
  }

  final void add(P page, Query query, Int128 total) {
    cut(page, query.chunkRows, chunk -> consume(chunk, query, total));
  }

  /**
   * Stands for an engine's operator, and is compiled apart from the cut. So every contender's chunk
   * escapes, and this class's calls do not use up the inlining depth that Netty's reads need.
   */
  @CompilerControl(CompilerControl.Mode.DONT_INLINE)
  final void consume(C chunk, Query query, Int128 total) {
    if (query.bits == 64) {
      total.add(sum64(chunk));
    } else {
      total.add(sum128(chunk));
    }
    release(chunk);
  }

  final void cutAll(int chunkRows, Consumer<C> sink) {
    for (P page : pages) {
      cut(page, chunkRows, sink);
    }
  }

  final long checked(Int128 total, Query query) {
    if (query.bits == 128) {
      Check.equal(total.high(), expectedHigh);
    }
    return Check.equal(total.low(), expectedLow);
  }
}
