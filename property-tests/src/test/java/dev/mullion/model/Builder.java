package dev.mullion.model;

import dev.mullion.buffer.BufferBuilder;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/** A builder: a list of bytes at some offset of a block that is its alone. */
final class Builder extends Subject<BufferBuilder> {
  final Element type;
  final List<Byte> bytes;
  Block block;
  long offset;
  MemorySegment place;

  /** While {@code edit} or {@code appendUnzeroed} runs its callback. */
  boolean lent;

  Builder(BufferBuilder actual, String name, Element type, List<Byte> bytes) {
    super(actual, name);
    this.type = type;
    this.bytes = new ArrayList<>(bytes);
  }

  long length() {
    return bytes.size() / type.width;
  }

  long capacity() {
    return (block.size - offset) / type.width;
  }

  @Override
  boolean refusesUse() {
    return !open || lent;
  }

  /** Where the real builder's values are now. Only good until its next call. */
  MemorySegment actualValues() {
    MemorySegment[] values = new MemorySegment[1];
    actual.edit(segment -> values[0] = segment);
    return values[0];
  }
}
