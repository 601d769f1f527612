package dev.mullion.model;

import dev.mullion.buffer.Buffer;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** A buffer: a window on a storage. */
final class Handle extends Subject<Buffer> {
  final Element type;
  final Storage storage;

  /** In bytes from the start of the block. */
  final long offset;

  final long length;

  Handle(Buffer actual, String name, Element type, Storage storage, long offset, long length) {
    super(actual, name);
    this.type = type;
    this.storage = storage;
    this.offset = offset;
    this.length = length;
  }

  Block block() {
    return storage.block;
  }

  long byteSize() {
    return length * type.width;
  }

  List<Byte> bytes() {
    int from = (int) (offset - storage.start);
    return storage.bytes.subList(from, from + (int) byteSize());
  }

  MemorySegment place() {
    return storage.place.asSlice(offset - storage.start, 0);
  }

  boolean isExclusive() {
    return open && block().kind.isCounted() && storage.owners() == 1;
  }

  boolean writesInPlace() {
    return isExclusive() && block().kind.isWritable();
  }
}
