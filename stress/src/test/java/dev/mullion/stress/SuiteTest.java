package dev.mullion.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.buffer.Chunks;
import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Leases;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.infra.StateCase;
import org.openjdk.jcstress.infra.TestInfo;
import org.openjdk.jcstress.infra.runners.TestList;

/** Holds each race to what the harness assumes when it calls one exercised. */
class SuiteTest {
  @ParameterizedTest
  @MethodSource("dev.mullion.stress.Trial#races")
  void theExpectedOutcomesAreThoseOfTheActorsTakingTurns(String race) throws Exception {
    Trial.Script script = Trial.Script.of(race);
    Set<String> seen = new HashSet<>();
    for (List<Integer> order : orders(script.actors().size())) {
      var trial = new Trial(script);
      for (int actor : order) {
        var turn =
            new FutureTask<>(
                () -> {
                  trial.act(actor);
                  return actor;
                });
        new Thread(turn).start();
        turn.get();
      }
      seen.add(trial.outcome());
    }

    assertThat(seen).hasSizeGreaterThan(1).isEqualTo(script.outcomes(Expect.ACCEPTABLE));
  }

  @ParameterizedTest
  @MethodSource("dev.mullion.stress.Trial#races")
  void outcomesAreLiteralDescribedAndOtherwiseForbidden(String race) {
    TestInfo info = TestList.getInfo(race);

    assertThat(info.description()).endsWith(".");
    assertThat(info.cases()).map(StateCase::matchPattern).allMatch(id -> id.matches("[a-z ,]+"));
    assertThat(info.cases()).map(StateCase::description).allMatch(words -> words.endsWith("."));
    assertThat(info.unmatched().expect()).isEqualTo(Expect.FORBIDDEN);
    assertThat(info.unmatched().description()).endsWith(".");
  }

  @Test
  void theRacesKnowWhereALeaseEnds() {
    try (Int64Buffer page = Int64Buffer.of(new long[1000]);
        Chunks<Int64Buffer> cursor = page.chunks(1);
        Int64Buffer chunk = cursor.iterator().next()) {
      assertThat(chunk.refCount()).as("the page and one full lease").isEqualTo(1 + Leases.SLOTS);
    }
  }

  private static List<List<Integer>> orders(int actors) {
    if (actors == 0) {
      return List.of(List.of());
    }
    List<List<Integer>> orders = new ArrayList<>();
    for (List<Integer> shorter : orders(actors - 1)) {
      for (int place = 0; place < actors; place++) {
        List<Integer> order = new ArrayList<>(shorter);
        order.add(place, actors - 1);
        orders.add(order);
      }
    }
    return orders;
  }
}
