package dev.mullion.model;

import static dev.mullion.model.Audit.require;

import java.lang.foreign.MemorySegment;

/** One allocation, which passes between builders and storages until it is released. */
final class Block {
  final Kind kind;
  final long size;

  /** The type of the array behind it, if it is one. */
  Element arrayType;

  Pool pool;
  Pin pin;
  MemorySegment.Scope scope;
  boolean released;

  Block(Kind kind, long size) {
    this.kind = kind;
    this.size = size;
  }

  static Block heap(Element type, long size) {
    Block block = new Block(Kind.HEAP, size);
    block.arrayType = type;
    return block;
  }

  /** What a request for {@code wanted} bytes got, from a pool or, if that is null, the heap. */
  static Block taken(Pool pool, Element type, long wanted, long size) {
    require(size >= wanted, "a block is smaller than was asked");
    return pool == null ? heap(type, size) : pool.charge(size);
  }

  void release() {
    released = true;
    if (pool != null) {
      pool.refund(size);
    }
  }
}
