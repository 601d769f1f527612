package dev.mullion.model;

import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/**
 * An operation, and the numbers from which it picks its targets and arguments. Any step can run in
 * any state, so shrinking is free to drop the steps before it.
 */
record Step(Method operation, List<Integer> rolls) {
  private static final int ROLLS = 6;

  static final List<Method> OPERATIONS =
      Stream.of(
              Creating.class,
              Cutting.class,
              Reading.class,
              Converting.class,
              Writing.class,
              Closing.class,
              Pooling.class)
          .flatMap(group -> Stream.of(group.getDeclaredMethods()))
          .filter(method -> method.isAnnotationPresent(Operation.class))
          .sorted(Comparator.comparing(Method::toString))
          .toList();

  static Arbitrary<Step> any() {
    List<Tuple.Tuple2<Integer, Method>> weighted =
        OPERATIONS.stream()
            .map(method -> Tuple.of(method.getAnnotation(Operation.class).weight(), method))
            .toList();
    Arbitrary<Integer> roll =
        Arbitraries.integers().between(0, 9999).withDistribution(RandomDistribution.uniform());
    return Combinators.combine(Arbitraries.frequency(weighted), roll.list().ofSize(ROLLS))
        .as(Step::new);
  }

  @Override
  public String toString() {
    return operation.getName() + rolls;
  }
}
