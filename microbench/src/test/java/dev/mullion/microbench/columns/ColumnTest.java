package dev.mullion.microbench.columns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ColumnTest {
  private static Query query(int bits) {
    Query query = new Query();
    query.chunkRows = Column.CHUNK_ROWS;
    query.bits = bits;
    return query;
  }

  private static <C extends ArrayColumn> C loaded(C column) {
    column.load(Column.PAGE_ROWS + 1, values -> values);
    return column;
  }

  @Test
  void theWideSumAgreesWithBigInteger() {
    Int128 sum = new Int128();
    BigInteger expected = BigInteger.ZERO;
    for (long value : new SplittableRandom(1).longs(10_000).toArray()) {
      sum.add(value);
      expected = expected.add(BigInteger.valueOf(value));
      assertThat(sum.low()).isEqualTo(expected.longValue());
      assertThat(sum.high()).isEqualTo(expected.shiftRight(64).longValueExact());
    }
  }

  @Test
  void aContenderThatLosesARowFails() {
    ArrayColumn column = loaded(new ArrayColumn());
    column.firstPage()[5] = 0;

    assertThatThrownBy(() -> column.sum(query(64))).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aContenderThatLosesTheCarryFailsOnlyTheWideSum() {
    ArrayColumn column =
        loaded(
            new ArrayColumn() {
              @Override
              protected Int128 sum128(long[] chunk) {
                Int128 sum = new Int128();
                sum.add(sum64(chunk));
                return sum;
              }
            });

    assertThat(column.sum(query(64))).isNotZero();
    assertThatThrownBy(() -> column.sum(query(128))).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void theWorkerReleasesEveryChunkOnItsOwnThread() {
    List<Thread> releasers = new ArrayList<>();
    ArrayColumn column =
        loaded(
            new ArrayColumn.Copied() {
              @Override
              protected void release(long[] chunk) {
                releasers.add(Thread.currentThread());
              }
            });
    Worker worker = new Worker();

    worker.release(column);
    worker.stop();

    assertThat(releasers).hasSize(Column.PAGE_CHUNKS + 1).doesNotContain(Thread.currentThread());
  }

  @Test
  void aFailureOnTheWorkerReachesTheBenchmark() {
    ArrayColumn column =
        loaded(
            new ArrayColumn.Copied() {
              @Override
              protected void release(long[] chunk) {
                throw new ArithmeticException("planted");
              }
            });

    assertThatThrownBy(() -> new Worker().sum(column, query(64))).hasRootCauseMessage("planted");
  }
}
