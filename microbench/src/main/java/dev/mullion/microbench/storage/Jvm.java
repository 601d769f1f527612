package dev.mullion.microbench.storage;

import dev.mullion.buffer.Buffer;
import dev.mullion.microbench.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToLongFunction;

/** What the JVM has seen before a benchmark starts. */
public enum Jvm {
  /** Only the benchmark's own kind of buffer. */
  CLEAN,
  /** Every kind of buffer, as an engine's JVM has after its first few queries. */
  POLLUTED;

  /** Enough calls, with a dozen kinds a round, for the JIT to compile with all of them in view. */
  private static final int ROUNDS = 500;

  private static final int VALUES = 256;

  /**
   * If polluted, sends every kind of storage and views of all six array types through {@code loop}
   * itself. Before that, the other types' loops do the same to the code that all types share.
   */
  public <A, B extends Buffer> void prepare(Element<A, B> element, ToLongFunction<B> loop) {
    if (this == POLLUTED) {
      for (Type other : Type.values()) {
        feedByGet(other.element());
      }
      feed(element, loop, ROUNDS);
    }
  }

  private static <A, B extends Buffer> void feedByGet(Element<A, B> element) {
    feed(element, element.loop(Way.GET_INT), ROUNDS / 10);
    feed(element, element.loop(Way.GET_LONG), ROUNDS / 10);
  }

  private static <A, B extends Buffer> void feed(
      Element<A, B> element, ToLongFunction<B> loop, int rounds) {
    record Sample<B>(B buffer, long sum) {}
    long sum = Element.sumOfValues(VALUES);
    A values = element.array(VALUES);
    List<Sample<B>> samples = new ArrayList<>();
    for (Storage storage : Storage.values()) {
      samples.add(new Sample<>(storage.hold(element, element.array(VALUES)), storage.sumOf(sum)));
    }
    for (Type viewed : Type.values()) {
      samples.add(
          new Sample<>(element.take(viewed.element().copyOf(element.segment(values))), sum));
    }
    // Interleaved, since the JIT stops profiling a loop once it has compiled it.
    for (int round = 0; round < rounds; round++) {
      for (Sample<B> sample : samples) {
        Check.equal(loop.applyAsLong(sample.buffer()), sample.sum());
      }
      Check.equal(element.borrow(values, loop), sum);
    }
    samples.forEach(sample -> sample.buffer().close());
  }
}
