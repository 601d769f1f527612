package dev.mullion.buffer;

import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.Channel;
import java.nio.channels.FileChannel;
import java.nio.channels.IllegalBlockingModeException;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.SelectableChannel;
import java.nio.channels.WritableByteChannel;
import org.jspecify.annotations.Nullable;

/**
 * Moves whole segments to and from channels.
 *
 * <p>The JDK's own channels work on native memory in place. Any other channel gets a staging
 * buffer, so that it can neither keep a view of a page nor see a former owner's bytes.
 */
final class Transfers {
  private static final int STAGING_BYTES = 64 << 10;
  private static final int DIRECT_BYTES = 1 << 30;

  private Transfers() {}

  /** One read or write, {@code done} bytes into the transfer. */
  private interface Step {
    int move(ByteBuffer bytes, long done) throws IOException;
  }

  static void write(MemorySegment source, WritableByteChannel channel) throws IOException {
    transfer(source, channel, false, (bytes, _) -> channel.write(bytes));
  }

  static void write(MemorySegment source, FileChannel channel, long position) throws IOException {
    checkPosition(position, source);
    transfer(source, channel, false, (bytes, done) -> channel.write(bytes, position + done));
  }

  static void read(MemorySegment target, ReadableByteChannel channel) throws IOException {
    transfer(target, channel, true, (bytes, _) -> channel.read(bytes));
  }

  static void read(MemorySegment target, FileChannel channel, long position) throws IOException {
    checkPosition(position, target);
    transfer(target, channel, true, (bytes, done) -> channel.read(bytes, position + done));
  }

  private static void transfer(MemorySegment segment, Channel channel, boolean reading, Step step)
      throws IOException {
    if (channel instanceof SelectableChannel selectable && !selectable.isBlocking()) {
      throw new IllegalBlockingModeException();
    }
    long total = segment.byteSize();
    ByteBuffer staging = stagingFor(segment, channel);
    int most = staging == null ? DIRECT_BYTES : STAGING_BYTES;
    for (long done = 0; done < total; done += most) {
      int size = (int) Math.min(most, total - done);
      MemorySegment piece = segment.asSlice(done, size);
      ByteBuffer bytes = staging == null ? piece.asByteBuffer() : staging.clear().limit(size);
      if (staging != null && !reading) {
        MemorySegment.ofBuffer(bytes).copyFrom(piece);
      }
      while (bytes.hasRemaining()) {
        if (step.move(bytes, done + bytes.position()) < 0) {
          throw new EOFException(
              "the input ended after " + (done + bytes.position()) + " of " + total + " bytes");
        }
      }
      if (staging != null && reading) {
        piece.copyFrom(MemorySegment.ofBuffer(bytes.flip()));
      }
    }
  }

  private static @Nullable ByteBuffer stagingFor(MemorySegment segment, Channel channel) {
    return segment.isNative() && channel.getClass().getModule().equals(Channel.class.getModule())
        ? null
        : ByteBuffer.allocate((int) Math.min(STAGING_BYTES, segment.byteSize()));
  }

  private static void checkPosition(long position, MemorySegment segment) {
    if (position < 0 || position > Long.MAX_VALUE - segment.byteSize()) {
      throw new IllegalArgumentException(
          "no file has " + segment.byteSize() + " bytes at position " + position);
    }
  }
}
