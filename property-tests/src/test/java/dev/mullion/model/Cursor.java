package dev.mullion.model;

import dev.mullion.buffer.Chunks;
import java.util.Iterator;

/** A chunk cursor, and the part of its window that it has not handed out. */
final class Cursor extends Subject<Chunks<?>> {
  final Element type;
  final Storage storage;
  final long rows;
  long offset;
  long remaining;
  int handedOut;

  /** Null until it is asked for. */
  Iterator<?> iterator;

  Cursor(Chunks<?> actual, String name, Handle parent, long rows) {
    super(actual, name);
    this.type = parent.type;
    this.storage = parent.storage;
    this.rows = rows;
    this.offset = parent.offset;
    this.remaining = parent.length;
  }
}
