package dev.mullion.model;

import static dev.mullion.model.Audit.same;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.BufferBuilder;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Everything that one program has made, in the library and in the model. */
final class World implements AutoCloseable {
  /** How seldom an operation is aimed at something that is closed. */
  private static final int MISUSE = 12;

  final Census census;
  final List<Handle> handles = new ArrayList<>();
  final List<Builder> builders = new ArrayList<>();
  final List<Cursor> cursors = new ArrayList<>();
  final List<Pool> pools = new ArrayList<>();

  /** The blocks whose release can be seen from outside. */
  final List<Block> watched = new ArrayList<>();

  final List<Handle> endedHandles = new ArrayList<>();
  final List<Builder> endedBuilders = new ArrayList<>();
  final List<Cursor> endedCursors = new ArrayList<>();
  Dice dice;

  private final Iterator<Step> steps;
  final Transcript transcript = new Transcript();
  private final List<Path> files = new ArrayList<>();
  private final SplittableRandom contents = new SplittableRandom(1);
  private int names;

  World(List<Step> program, Census census) {
    this.steps = program.iterator();
    this.census = census;
  }

  /** Runs the program, closes what it left open, and names the calls made if anything is wrong. */
  void runToTheEnd() {
    try {
      run(Integer.MAX_VALUE);
      Closing.everything(this);
      Audit.check(this);
    } catch (RuntimeException | AssertionError failure) {
      throw new AssertionError(failure.getMessage() + ", after:" + transcript, failure);
    }
  }

  void run(int count) {
    for (int i = 0; i < count && steps.hasNext(); i++) {
      Step step = steps.next();
      dice = new Dice(step.rolls());
      census.ran(step.operation());
      try {
        step.operation().invoke(null, this);
      } catch (ReflectiveOperationException e) {
        throw e.getCause() instanceof AssertionError wrong
            ? wrong
            : new AssertionError(e.getCause());
      }
      Audit.check(this);
    }
  }

  /** Prepares a call on a {@link Subject}, on a class or on a plain library object. */
  Call call(Object target, String method, Object... arguments) {
    return new Call(this, target, method, arguments);
  }

  /** Bytes that no earlier buffer held, so that stale or misplaced ones show. */
  List<Byte> freshBytes(long count) {
    byte[] bytes = new byte[(int) count];
    contents.nextBytes(bytes);
    return Bytes.ofArray(bytes);
  }

  Path fileOf(List<Byte> bytes) throws IOException {
    files.add(Files.createTempFile("mullion-model", null));
    return Files.write(files.getLast(), Bytes.array(bytes));
  }

  Handle handle() {
    return pick(handles, endedHandles, () -> Creating.adopted(this, dice.element()));
  }

  Handle handle(Element type) {
    return pick(
        handles.stream().filter(handle -> handle.type == type).toList(),
        endedHandles.stream().filter(handle -> handle.type == type).toList(),
        () -> Creating.adopted(this, type));
  }

  Builder builder() {
    return pick(builders, endedBuilders, () -> Writing.onTheHeap(this, dice.element()));
  }

  Builder builder(Element type) {
    return pick(
        builders.stream().filter(builder -> builder.type == type).toList(),
        endedBuilders.stream().filter(builder -> builder.type == type).toList(),
        () -> Writing.onTheHeap(this, type));
  }

  Cursor cursor() {
    return pick(cursors, endedCursors, () -> Cutting.cursorOnNewBuffer(this));
  }

  Pool pool() {
    return pick(
        pools.stream().filter(Pool::takesRequests).toList(),
        pools.stream().filter(pool -> !pool.takesRequests()).toList(),
        () -> Pooling.roomy(this));
  }

  private <T> T pick(List<T> open, List<T> ended, Supplier<T> create) {
    if (dice.oneIn(MISUSE) && !ended.isEmpty()) {
      return dice.recent(ended);
    }
    return open.isEmpty() ? create.get() : dice.recent(open);
  }

  /** Adds the first handle of a new storage, which shows all of it. */
  @CanIgnoreReturnValue
  Handle addWhole(Buffer actual, Element type, Block block, long start, List<Byte> bytes) {
    Storage storage = new Storage(block, start, bytes, actual.borrowSegment());
    watch(block, storage.place);
    return add(actual, type, storage, start, bytes.size() / type.width);
  }

  @CanIgnoreReturnValue
  Handle add(Buffer actual, Element type, Storage storage, long offset, long length) {
    same("the class of a new handle", actual.getClass(), type.bufferClass);
    Handle handle = new Handle(actual, name("buffer"), type, storage, offset, length);
    storage.handles.add(handle);
    handles.add(handle);
    census.saw(handle);
    return handle;
  }

  @CanIgnoreReturnValue
  Builder add(BufferBuilder actual, Element type, Block block, long offset, List<Byte> bytes) {
    same("the class of a new builder", actual.getClass(), type.builderClass);
    Builder builder = new Builder(actual, name("builder"), type, bytes);
    settle(builder, block, offset);
    builders.add(builder);
    return builder;
  }

  void settle(Builder builder, Block block, long offset) {
    builder.block = block;
    builder.offset = offset;
    builder.place = builder.actualValues();
    watch(block, builder.place);
    if (block.pool != null) {
      same("a page's alignment", (builder.place.address() - offset) % 64, 0L);
    }
  }

  private void watch(Block block, MemorySegment place) {
    if (block.scope == null && (block.pin != null || block.kind.isFreedAtLastClose())) {
      block.scope = place.scope();
      watched.add(block);
    }
  }

  /** Ends a handle, and its block with it if it was the last owner. */
  void drop(Handle handle) {
    if (handle.open) {
      consume(handle);
      handle.storage.releaseIfUnowned();
    }
  }

  /** Ends a handle whose block may have gone to a new owner. */
  void consume(Handle handle) {
    handle.open = false;
    handle.storage.handles.remove(handle);
    handles.remove(handle);
    endedHandles.add(handle);
  }

  void consume(Builder builder) {
    builder.open = false;
    builders.removeIf(other -> !other.open);
    endedBuilders.add(builder);
  }

  /** Names what the last call returned. */
  String name(String noun) {
    String name = noun + ++names;
    transcript.gave(name);
    return name;
  }

  @Override
  public void close() throws IOException {
    for (Path file : files) {
      Files.delete(file);
    }
  }
}
