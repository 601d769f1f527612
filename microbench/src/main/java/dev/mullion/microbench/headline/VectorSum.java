package dev.mullion.microbench.headline;

import static dev.mullion.microbench.Flags.VECTORS;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.microbench.Check;
import dev.mullion.microbench.Suite;
import dev.mullion.microbench.columns.Column;
import dev.mullion.microbench.storage.Element;
import dev.mullion.microbench.storage.Int64s;
import dev.mullion.microbench.storage.Storage;
import java.lang.foreign.MemorySegment;
import java.nio.ByteOrder;
import jdk.incubator.vector.LongVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What does a row cost, when each chunk's segment is summed with the Vector API? */
@OperationsPerInvocation(Column.PAGE_ROWS)
@State(Scope.Benchmark)
@Fork(jvmArgs = VECTORS)
public class VectorSum extends Suite {
  private static final long CHUNK_BYTES = (long) Column.CHUNK_ROWS * Long.BYTES;

  @Param({"HEAP", "POOLED"})
  public Storage storage;

  private Int64Buffer page;
  private MemorySegment segment;
  private long expected;

  @Setup
  public void open() {
    Int64s longs = new Int64s();
    page = storage.hold(longs, longs.array(Column.PAGE_ROWS));
    // The very same memory, so that its alignment favours neither contender.
    segment = page.borrowSegment();
    expected = storage.sumOf(Element.sumOfValues(Column.PAGE_ROWS));
  }

  @Benchmark
  public long mullion() {
    long sum = 0;
    try (var chunks = page.chunks(Column.CHUNK_ROWS)) {
      for (Int64Buffer chunk : chunks) {
        try (chunk) {
          sum += Kernel.sum(chunk.borrowSegment());
        }
      }
    }
    return Check.equal(sum, expected);
  }

  @Benchmark
  public long bare() {
    long sum = 0;
    for (long from = 0; from < segment.byteSize(); from += CHUNK_BYTES) {
      sum += Kernel.sum(segment.asSlice(from, CHUNK_BYTES));
    }
    return Check.equal(sum, expected);
  }

  /** A class of its own, since only the forks have the incubating module. */
  private static final class Kernel {
    private static final VectorSpecies<Long> SPECIES = LongVector.SPECIES_PREFERRED;

    /** Sums a whole number of vectors. */
    static long sum(MemorySegment chunk) {
      LongVector sums = LongVector.zero(SPECIES);
      for (int i = 0, rows = (int) (chunk.byteSize() / Long.BYTES);
          i < rows;
          i += SPECIES.length()) {
        long offset = (long) i * Long.BYTES;
        sums =
            sums.add(LongVector.fromMemorySegment(SPECIES, chunk, offset, ByteOrder.LITTLE_ENDIAN));
      }
      return sums.reduceLanes(VectorOperators.ADD);
    }
  }
}
