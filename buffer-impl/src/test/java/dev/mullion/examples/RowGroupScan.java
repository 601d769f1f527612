package dev.mullion.examples;

import dev.mullion.buffer.Chunks;
import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int64Builder;
import dev.mullion.buffer.Int8Buffer;
import dev.mullion.buffer.Int8Builder;
import dev.mullion.buffer.PagePool;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.stream.LongStream;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * Sums a column as an engine would. One reader decodes row groups into pooled pages and cuts them
 * into chunks. Workers on platform and virtual threads read the chunks. Whoever closes a page's
 * last chunk sends the page back to the pool, and the reader decodes a later row group into it.
 *
 * <p>Each row group in the file is a row count, a byte count, and that many deflated bytes.
 */
public final class RowGroupScan {
  static final int ROW_GROUPS = 40;
  static final int CHUNK_ROWS = 1024;

  /** The reader waits when it is this far ahead, which also bounds the pages in use. */
  static final int CHUNKS_IN_FLIGHT = 8;

  private static final int HEADER_BYTES = 2 * Integer.BYTES;

  private RowGroupScan() {}

  public static void main(String[] args) throws IOException {
    Path file = Files.createTempFile("column", null);
    try (PagePool pool = PagePool.withLimit(4 << 20)) {
      System.out.println("rows: " + writeColumn(file));
      System.out.println("sum: " + sum(file, pool));
      System.out.println("pages allocated: " + pool.stats().allocations());
      System.out.println("pages reused: " + pool.stats().reuses());
    } finally {
      Files.delete(file);
    }
  }

  static long sum(Path file, PagePool pool) throws IOException {
    Semaphore inFlight = new Semaphore(CHUNKS_IN_FLIGHT);
    List<CompletableFuture<Long>> sums = new ArrayList<>();
    try (Int8Buffer bytes = Int8Buffer.map(file);
        ExecutorService platformThreads = Executors.newFixedThreadPool(2);
        ExecutorService virtualThreads = Executors.newVirtualThreadPerTaskExecutor()) {
      for (long at = 0; at < bytes.length(); ) {
        int rows = bytes.getIntAt(at);
        int size = bytes.getIntAt(at + Integer.BYTES);
        try (Int8Buffer deflated = bytes.slice(at + HEADER_BYTES, size);
            Int64Buffer page = decode(deflated, rows, pool);
            Chunks<Int64Buffer> chunks = page.chunks(CHUNK_ROWS)) {
          for (Int64Buffer chunk : chunks) {
            inFlight.acquireUninterruptibly();
            ExecutorService workers = sums.size() % 2 == 0 ? platformThreads : virtualThreads;
            sums.add(CompletableFuture.supplyAsync(() -> consume(chunk, inFlight), workers));
          }
        } // The reader is done with the page. The chunks keep it alive.
        at += HEADER_BYTES + size;
      }
    }
    return sums.stream().mapToLong(CompletableFuture::join).sum();
  }

  /** A worker owns the chunk that it is given, and closes it. */
  private static long consume(Int64Buffer chunk, Semaphore inFlight) {
    try (chunk) {
      long sum = 0;
      for (int i = 0; i < chunk.intLength(); i++) {
        sum += chunk.get(i);
      }
      return sum;
    } finally {
      inFlight.release();
    }
  }

  /** Inflates straight into a page. If that fails, closing the builder gives the page back. */
  private static Int64Buffer decode(Int8Buffer deflated, int rows, PagePool pool) {
    try (Inflater inflater = new Inflater();
        Int64Builder page = Int64Builder.allocate(pool, rows)) {
      inflater.setInput(deflated.borrowSegment().asByteBuffer());
      long decoded = page.appendUnzeroed(rows, room -> inflate(inflater, room) / Long.BYTES);
      if (decoded != rows) {
        throw new IllegalArgumentException(
            "a row group has " + decoded + " of its " + rows + " rows");
      }
      return page.build();
    }
  }

  private static int inflate(Inflater inflater, MemorySegment room) {
    try {
      return inflater.inflate(room.asByteBuffer());
    } catch (DataFormatException e) {
      throw new IllegalArgumentException("a row group is damaged", e);
    }
  }

  /** Writes 0, 1, 2 and so on in row groups of different sizes, and returns the number of rows. */
  static long writeColumn(Path file) throws IOException {
    long written = 0;
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      for (int group = 0; group < ROW_GROUPS; group++) {
        int rows = 15_000 + 25 * group;
        try (Int64Buffer values = Int64Buffer.from(LongStream.range(written, written + rows));
            Int8Buffer encoded = encode(values)) {
          encoded.writeTo(channel);
        }
        written += rows;
      }
    }
    return written;
  }

  private static Int8Buffer encode(Int64Buffer values) {
    try (Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        Int8Buffer plain = Int8Buffer.reinterpret(values);
        Int8Builder group = Int8Builder.allocate(0)) {
      deflater.setInput(plain.toArray());
      deflater.finish();
      byte[] deflated = new byte[plain.intLength()];
      int size = deflater.deflate(deflated);
      group.addInt(values.intLength());
      group.addInt(size);
      group.addAll(deflated, 0, size);
      return group.build();
    }
  }
}
