package dev.mullion.model;

import static dev.mullion.model.Audit.same;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Chunks;
import dev.mullion.buffer.Split;
import dev.mullion.model.Dice.Range;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/** The operations that make another handle on the same storage. */
final class Cutting {
  /** Bursts stop here, because each step audits every handle. */
  private static final int MOST_HANDLES = 140;

  private Cutting() {}

  @Operation(weight = 3)
  static void share(World world) {
    Handle parent = world.handle();
    cut(world, parent, world.call(parent, "share"), 0, parent.length);
  }

  /** Uses up whole leases, with their handles kept open or closed at once. */
  @Operation(weight = 1)
  static void shareMany(World world) {
    Handle parent = world.handle();
    boolean keep = world.dice.oneIn(3);
    for (int left = world.dice.below(MOST_HANDLES); left > 0 && parent.open; left--) {
      cut(world, parent, world.call(parent, "share"), 0, parent.length);
      if (!keep || world.handles.size() > MOST_HANDLES) {
        Closing.closeHandle(world, world.handles.getLast());
      }
    }
  }

  @Operation(weight = 5)
  static void slice(World world) {
    Handle parent = world.handle();
    Range range = world.dice.rangeOf(parent.length);
    Call call =
        world
            .call(parent, "slice", range.from(), range.length())
            .failsIf(range.isOutside(parent.length), IndexOutOfBoundsException.class);
    cut(world, parent, call, range.from(), range.length());
  }

  @Operation
  static void window(World world) {
    Handle parent = world.handle();
    Range range = world.dice.rangeOf(parent.length + 3);
    Call call =
        world
            .call(parent, "window", range.from(), range.length())
            .failsIf(range.from() < 0 || range.length() < 0, IndexOutOfBoundsException.class);
    long from = Math.min(range.from(), parent.length);
    cut(world, parent, call, from, Math.min(range.length(), parent.length - from));
  }

  @Operation
  static void expandToEnd(World world) {
    Handle parent = world.handle();
    long length = (parent.storage.end() - parent.offset) / parent.type.width;
    cut(world, parent, world.call(parent, "expandToEnd"), 0, length);
  }

  @Operation
  static void splitAt(World world) {
    Handle parent = world.handle();
    long mid = world.dice.upTo(parent.length);
    world
        .call(parent, "splitAt", mid)
        .failsIf(mid < 0 || mid > parent.length, IndexOutOfBoundsException.class)
        .then(
            (Split<?> pair) -> {
              cut(world, parent, world.call(pair, "left"), 0, mid);
              cut(world, parent, world.call(pair, "right"), mid, parent.length - mid);
              if (world.dice.oneIn(3)) {
                world.call(pair, "close").run();
                world.drop(world.handles.getLast());
                world.drop(world.handles.getLast());
              }
            });
  }

  private static void cut(World world, Handle parent, Call call, long from, long length) {
    long offset = parent.offset + from * parent.type.width;
    call.then((Buffer made) -> world.add(made, parent.type, parent.storage, offset, length));
  }

  @Operation(weight = 3)
  static void reinterpret(World world) {
    reinterpretAs(world, world.handle(), world.dice.element());
  }

  /** Leaves one handle whose values start at any byte of its storage. */
  @Operation
  static void reinterpretAskew(World world) {
    Handle parent = world.handle();
    Element type = world.dice.element();
    long skew = world.dice.below(8);
    if (parent.open && parent.byteSize() >= skew) {
      reinterpretAs(world, parent, Element.INT8);
      Handle bytes = world.handles.getLast();
      long size = (bytes.length - skew) / type.width * type.width;
      cut(world, bytes, world.call(bytes, "slice", skew, size), skew, size);
      Handle askew = world.handles.getLast();
      reinterpretAs(world, askew, type);
      List.of(parent, bytes, askew).forEach(handle -> Closing.closeHandle(world, handle));
    }
  }

  static void reinterpretAs(World world, Handle source, Element type) {
    world
        .call(type.bufferClass, "reinterpret", source)
        .failsIf(source.byteSize() % type.width != 0, IllegalArgumentException.class)
        .then(
            (Buffer made) ->
                world.add(
                    made, type, source.storage, source.offset, source.byteSize() / type.width));
  }

  @Operation(weight = 3)
  static void chunks(World world) {
    openCursor(world, world.handle(), world.dice.oneIn(2) ? world.dice.size() : 1);
  }

  static Cursor cursorOnNewBuffer(World world) {
    openCursor(world, Creating.adopted(world, world.dice.element()), 1);
    return world.cursors.getLast();
  }

  private static void openCursor(World world, Handle parent, long rows) {
    world
        .call(parent, "chunks", rows)
        .failsIf(rows <= 0, IllegalArgumentException.class)
        .then(
            (Chunks<?> made) -> {
              Cursor cursor = new Cursor(made, world.name("cursor"), parent, rows);
              world.cursors.add(cursor);
              if (cursor.remaining > 0) {
                parent.storage.cursors.add(cursor);
              }
            });
  }

  @Operation(weight = 4)
  static void nextChunks(World world) {
    Cursor cursor = world.cursor();
    int wanted = world.dice.oneIn(3) ? world.dice.below(MOST_HANDLES) : 1;
    boolean keep = !world.dice.oneIn(2);
    if (cursor.iterator == null || world.dice.oneIn(10)) {
      world
          .call(cursor, "iterator")
          .failsIf(cursor.iterator != null, IllegalStateException.class)
          .then((Iterator<?> iterator) -> cursor.iterator = iterator);
    }
    if (cursor.iterator == null) {
      return;
    }
    if (!cursor.open) {
      assertThatIllegalStateException().isThrownBy(cursor.iterator::hasNext);
      assertThatIllegalStateException().isThrownBy(cursor.iterator::next);
      return;
    }
    for (; wanted > 0 && cursor.remaining > 0; wanted--) {
      Handle chunk = nextChunk(world, cursor);
      if (!keep || world.handles.size() > MOST_HANDLES) {
        Closing.closeHandle(world, chunk);
      }
    }
    same("hasNext()", cursor.iterator.hasNext(), cursor.remaining > 0);
    if (wanted > 0) {
      assertThatExceptionOfType(NoSuchElementException.class).isThrownBy(cursor.iterator::next);
    }
  }

  private static Handle nextChunk(World world, Cursor cursor) {
    same("hasNext()", cursor.iterator.hasNext(), true);
    world.transcript.add(cursor, "next", List.of());
    long length = Math.min(cursor.rows, cursor.remaining);
    Handle chunk =
        world.add(
            (Buffer) cursor.iterator.next(), cursor.type, cursor.storage, cursor.offset, length);
    cursor.offset += chunk.byteSize();
    cursor.remaining -= length;
    cursor.handedOut++;
    if (cursor.remaining == 0) {
      cursor.storage.cursors.remove(cursor);
    }
    world.census.saw(cursor);
    return chunk;
  }
}
