package dev.mullion.model;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

  private static final List<Method> WEIGHTED =
      OPERATIONS.stream()
          .flatMap(
              method ->
                  Collections.nCopies(method.getAnnotation(Operation.class).weight(), method)
                      .stream())
          .toList();

  static Step random(Random random) {
    return new Step(
        WEIGHTED.get(random.nextInt(WEIGHTED.size())),
        random.ints(ROLLS, 0, Dice.SIDES).boxed().toList());
  }

  /** This step with one of its rolls made smaller. */
  Stream<Step> plainer() {
    return IntStream.range(0, ROLLS)
        .boxed()
        .flatMap(
            i ->
                Stream.of(0, 1, 2, 3, rolls.get(i) / 2)
                    .filter(roll -> roll < rolls.get(i))
                    .map(roll -> withRoll(i, roll)));
  }

  private Step withRoll(int index, int roll) {
    List<Integer> changed = new ArrayList<>(rolls);
    changed.set(index, roll);
    return new Step(operation, changed);
  }

  @Override
  public String toString() {
    return operation.getName() + rolls;
  }
}
