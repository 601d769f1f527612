package dev.mullion.model;

import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/** The values on a block, and the open handles and unfinished cursors that keep them alive. */
final class Storage {
  final Block block;

  /** The byte offset in the block of the first value that a handle can reach. */
  final long start;

  final List<Byte> bytes;

  /** Where {@link #start} really is. */
  final MemorySegment place;

  final List<Handle> handles = new ArrayList<>();
  final List<Cursor> cursors = new ArrayList<>();

  Storage(Block block, long start, List<Byte> bytes, MemorySegment place) {
    this.block = block;
    this.start = start;
    this.bytes = List.copyOf(bytes);
    this.place = place;
  }

  long end() {
    return start + bytes.size();
  }

  int owners() {
    return handles.size() + cursors.size();
  }

  void releaseIfUnowned() {
    if (owners() == 0) {
      block.release();
    }
  }
}
