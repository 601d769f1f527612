package dev.mullion.stress;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.buffer.Chunks;
import dev.mullion.buffer.Int64Buffer;
import dev.mullion.stress.fixtures.Leases;
import java.lang.reflect.Method;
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
  @MethodSource("dev.mullion.stress.Script#all")
  void theExpectedOutcomesAreThoseOfTheActorsTakingTurns(Script race) throws Exception {
    Set<String> seen = new HashSet<>();
    for (List<Method> order : orders(race.actors())) {
      Object state = race.type().getConstructor().newInstance();
      Object result = race.newResult();
      order.addAll(race.arbiters());
      for (Method method : order) {
        var turn =
            new FutureTask<>(
                () -> method.invoke(state, Script.arguments(method, result).toArray()));
        new Thread(turn).start();
        turn.get();
      }
      seen.add(result.toString());
    }

    assertThat(seen).hasSizeGreaterThan(1).isEqualTo(race.outcomes(Expect.ACCEPTABLE));
  }

  @ParameterizedTest
  @MethodSource("dev.mullion.stress.Script#all")
  void outcomesAreLiteralDescribedAndOtherwiseForbidden(Script race) {
    TestInfo info = TestList.getInfo(race.type().getName());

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

  private static List<List<Method>> orders(List<Method> actors) {
    if (actors.isEmpty()) {
      return List.of(List.of());
    }
    List<List<Method>> orders = new ArrayList<>();
    for (List<Method> shorter : orders(actors.subList(1, actors.size()))) {
      for (int place = 0; place < actors.size(); place++) {
        List<Method> order = new ArrayList<>(shorter);
        order.add(place, actors.getFirst());
        orders.add(order);
      }
    }
    return orders;
  }
}
