package dev.mullion.microbench.reads;

import dev.mullion.buffer.Buffer;
import dev.mullion.microbench.Check;
import dev.mullion.microbench.Suite;
import dev.mullion.microbench.storage.Element;
import dev.mullion.microbench.storage.Jvm;
import dev.mullion.microbench.storage.Storage;
import dev.mullion.microbench.storage.Type;
import dev.mullion.microbench.storage.Way;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * What does it cost to sum a whole buffer, beside a loop over an array? The parameters multiply to
 * two thousand cases, so choose among them with {@code -p}.
 */
@Fork(1)
public class Reads extends Suite {
  /** What is read. */
  @State(Scope.Benchmark)
  public static class Data {
    @Param public Type type;

    @Param({"8", "1024", "20000000"})
    public int values;
  }

  /** How Mullion's buffers are read. */
  @State(Scope.Benchmark)
  public static class Style {
    @Param public Way way;
    @Param public Jvm jvm;

    <A, B extends Buffer> ToLongFunction<B> preparedLoop(Element<A, B> element) {
      ToLongFunction<B> loop = element.loop(way);
      jvm.prepare(element, loop);
      return loop;
    }
  }

  /** One read, with the sum that it must give. */
  @State(Scope.Thread)
  public abstract static class Read {
    private LongSupplier sum = () -> 0;
    private long expected;

    final void expect(long expected, LongSupplier sum) {
      this.expected = expected;
      this.sum = sum;
    }

    /** Compiled apart from JMH's loop, so that the JIT cannot share work between two reads. */
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    final long run() {
      return Check.equal(sum.getAsLong(), expected);
    }
  }

  /** Reads a buffer that stays open. */
  public static class OfBuffer extends Read {
    @Param public Storage storage;

    @Setup
    public void open(Data data, Style style) {
      open(data.type.element(), data.values, style);
    }

    private <A, B extends Buffer> void open(Element<A, B> element, int values, Style style) {
      ToLongFunction<B> loop = style.preparedLoop(element);
      B buffer = storage.hold(element, element.array(values));
      expect(storage.sumOf(Element.sumOfValues(values)), () -> loop.applyAsLong(buffer));
    }
  }

  /** Borrows an array for each read. */
  public static class OfBorrowed extends Read {
    @Setup
    public void open(Data data, Style style) {
      open(data.type.element(), data.values, style);
    }

    private <A, B extends Buffer> void open(Element<A, B> element, int values, Style style) {
      ToLongFunction<B> loop = style.preparedLoop(element);
      A array = element.array(values);
      expect(Element.sumOfValues(values), () -> element.borrow(array, loop));
    }
  }

  /** Reads an array. */
  public static class OfArray extends Read {
    @Setup
    public void open(Data data) {
      open(data.type.element(), data.values);
    }

    private <A> void open(Element<A, ?> element, int values) {
      A array = element.array(values);
      expect(Element.sumOfValues(values), () -> element.sum(array));
    }
  }

  @Benchmark
  public long mullion(OfBuffer read) {
    return read.run();
  }

  @Benchmark
  public long mullionBorrowed(OfBorrowed read) {
    return read.run();
  }

  @Benchmark
  public long bare(OfArray read) {
    return read.run();
  }
}
