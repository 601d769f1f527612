package dev.mullion.stress;

import static dev.mullion.stress.Invariant.require;
import static dev.mullion.stress.Invariant.requireIn;

import dev.mullion.buffer.Int64Buffer;
import dev.mullion.buffer.Int64Builder;
import dev.mullion.stress.fixtures.Attempt;
import dev.mullion.stress.fixtures.Leases;
import dev.mullion.stress.fixtures.SmallPool;
import dev.mullion.stress.fixtures.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.UnaryOperator;
import org.jetbrains.lincheck.datastructures.Operation;
import org.jetbrains.lincheck.datastructures.Validate;

/**
 * Threads share, cut, copy, claim and close two handles on the only page of a pool, and ask the
 * pool for that page. A claim may fail while another call is under way, so the model checks what
 * must hold at the end and not what each call returned.
 */
public abstract class CountModel {
  private final SmallPool pool = SmallPool.empty(1);
  private final Int64Buffer first;
  private final Int64Buffer second;
  private final Queue<Int64Buffer> readers = new ConcurrentLinkedQueue<>();
  private final Queue<Int64Buffer> writers = new ConcurrentLinkedQueue<>();
  private final Queue<String> reads = new ConcurrentLinkedQueue<>();

  CountModel(UnaryOperator<Int64Buffer> makeSecond) {
    first = pool.take(Values.OLD);
    second = makeSecond.apply(first);
  }

  /** Starts with one handle, and no spare lease. */
  public static class OneHandle extends CountModel {
    public OneHandle() {
      super(handle -> handle);
    }
  }

  /** Starts with one handle, and a spare lease that holds none. */
  public static class IdleSpare extends CountModel {
    public IdleSpare() {
      super(Leases::withIdleSpare);
    }
  }

  /** Starts with the second handle in the spare lease. */
  public static class HandleInSpare extends CountModel {
    public HandleInSpare() {
      super(Int64Buffer::share);
    }
  }

  /** Starts with each handle in a lease of its own. */
  public static class TwoLeases extends CountModel {
    public TwoLeases() {
      super(Leases::inOwnLease);
    }
  }

  @Operation
  public void close(boolean which) {
    handle(which).close();
  }

  @Operation
  public void handOver(boolean which) {
    keep(readers, Attempt.orNull(handle(which)::share));
    close(which);
  }

  @Operation
  public void visitByShare(boolean which) {
    reads.add(Values.readAndClose(Attempt.orNull(handle(which)::share)));
  }

  @Operation
  public void visitByChunk(boolean which) {
    reads.add(Values.readAndClose(Attempt.orNull(() -> Leases.inOwnLease(handle(which)))));
  }

  @Operation
  public void copy(boolean which) {
    reads.add(Values.name(Attempt.orNull(handle(which)::toArray)));
  }

  @Operation
  public void write(boolean which) {
    Optional<Int64Builder> builder = Attempt.orNull(handle(which)::tryMutable);
    if (builder != null && builder.isPresent()) {
      builder.get().set(0, Values.NEW);
      keep(writers, builder.get().build());
    }
  }

  @Operation
  public void reuse() {
    keep(writers, pool.request(Values.NEW));
  }

  /** The page ends with its readers, with one writer or in the pool, and no reader saw a write. */
  @Validate
  public void thePageHasOneOwner() {
    List<Int64Buffer> owners = new ArrayList<>(writers);
    readers.addAll(List.of(first, second));
    readers.removeIf(reader -> !reader.isOpen());
    if (!readers.isEmpty()) {
      require(owners.isEmpty(), "a writer has the page of a reader");
      Int64Buffer last = readers.peek().share();
      readers.forEach(Int64Buffer::close);
      reads.add(Values.name(last.get(0)));
      owners.add(
          last.tryMutable().orElseThrow(() -> new AssertionError("a reference leaked")).build());
    }
    reads.forEach(read -> requireIn(List.of("old value", "refused"), read));
    requireIn(List.of("balanced"), pool.audit(owners.toArray(Int64Buffer[]::new)));
  }

  private Int64Buffer handle(boolean which) {
    return which ? first : second;
  }

  private static void keep(Queue<Int64Buffer> handles, Int64Buffer handle) {
    if (handle != null) {
      handles.add(handle);
    }
  }
}
