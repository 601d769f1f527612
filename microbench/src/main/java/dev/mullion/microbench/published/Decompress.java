package dev.mullion.microbench.published;

import static dev.mullion.microbench.Flags.NATIVE;

import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.Int8Builder;
import dev.mullion.microbench.Libc;
import dev.mullion.microbench.Pool;
import dev.mullion.microbench.Suite;
import java.lang.foreign.MemorySegment;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What does a reader lose by decompressing each row group into a fresh block? */
@Fork(jvmArgs = NATIVE) // for Snappy and malloc
public class Decompress extends Suite {
  /** Tells glibc to keep the memory that is freed. */
  @State(Scope.Benchmark)
  public static class RaisedThresholds {
    @Setup
    public void raise() {
      Libc.raiseThresholds(1 << 30);
    }
  }

  /** The last page that the reader made. */
  @State(Scope.Thread)
  public static class Reader {
    Int8Buffer page;

    @Setup
    public void open(CompressedPage input) {
      page = Int8Builder.allocate(Pool.PAGES, input.pageBytes).build();
    }
  }

  @Benchmark
  public void fresh(CompressedPage input) {
    MemorySegment page = Libc.malloc(input.pageBytes);
    input.decompressInto(page);
    Libc.free(page);
  }

  @Benchmark
  public void freshRaised(RaisedThresholds thresholds, CompressedPage input) {
    fresh(input);
  }

  @Benchmark
  public void mullionTakenBack(Reader reader, CompressedPage input) {
    try (Int8Builder page = reader.page.tryMutable().orElseThrow()) {
      page.clear();
      page.appendUnzeroed(input.pageBytes, input::decompressInto);
      reader.page = page.build();
    }
  }

  @Benchmark
  public void mullionPooled(CompressedPage input) {
    try (Int8Builder page = Int8Builder.allocate(Pool.PAGES, input.pageBytes)) {
      page.appendUnzeroed(input.pageBytes, input::decompressInto);
      page.build().close();
    }
  }
}
