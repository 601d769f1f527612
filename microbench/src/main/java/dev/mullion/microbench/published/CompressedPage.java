package dev.mullion.microbench.published;

import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.mullion.microbench.Check;
import dev.mullion.microbench.Libc;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.xerial.snappy.Snappy;

/** A string column of made-up URLs, laid out as a Parquet page is and compressed by Snappy. */
@State(Scope.Benchmark)
public class CompressedPage {
  /** Snappy compresses 64 KiB at a time, so it gains nothing from text that repeats after this. */
  private static final int TEXT_BYTES = 1 << 20;

  /** 10.5 MB and 64 MiB. */
  @Param({"10500000", "67108864"})
  public int pageBytes;

  private MemorySegment compressed;
  private long lastWord;

  @Setup
  public void compress() throws IOException {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment text = MemorySegment.ofArray(urls());
      MemorySegment page = arena.allocate(pageBytes);
      for (long from = 0; from < pageBytes; from += TEXT_BYTES) {
        MemorySegment.copy(text, 0, page, from, Math.min(TEXT_BYTES, pageBytes - from));
      }
      lastWord = page.get(JAVA_LONG_UNALIGNED, pageBytes - Long.BYTES);
      MemorySegment room = Libc.malloc(Snappy.maxCompressedLength(pageBytes));
      compressed = room.asSlice(0, Snappy.rawCompress(page.address(), pageBytes, room.address()));
    }
  }

  /** Decompresses into {@code page}, checks the result, and returns its length. */
  long decompressInto(MemorySegment page) {
    page.set(JAVA_LONG_UNALIGNED, pageBytes - Long.BYTES, ~lastWord);
    try {
      long bytes =
          Snappy.rawUncompress(compressed.address(), compressed.byteSize(), page.address());
      Check.equal(page.get(JAVA_LONG_UNALIGNED, pageBytes - Long.BYTES), lastWord);
      return Check.equal(bytes, pageBytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static byte[] urls() {
    SplittableRandom random = new SplittableRandom(1);
    List<String> words =
        random.longs(500, 0, 1L << 40).mapToObj(word -> Long.toString(word, 36)).toList();
    ByteBuffer text = ByteBuffer.allocate(2 * TEXT_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    while (text.position() < TEXT_BYTES) {
      String host = words.get(random.nextInt(20));
      String path = words.get(random.nextInt(words.size()));
      String url = "https://" + host + ".example/" + path + "?id=" + random.nextInt(1_000_000);
      text.putInt(url.length()).put(url.getBytes(StandardCharsets.US_ASCII));
    }
    return text.array();
  }
}
