package dev.mullion.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/**
 * A list of steps that knows how to shrink. jqwik's own lists are mostly cut from their ends, and
 * the few steps that matter to a fault lie far apart.
 */
record Program(List<Step> steps) implements Shrinkable<List<Step>> {
  private static final int MOST_STEPS = 300;

  static Program random(Random random) {
    return new Program(
        Stream.generate(() -> Step.random(random)).limit(1 + random.nextInt(MOST_STEPS)).toList());
  }

  @Override
  public List<Step> value() {
    return steps;
  }

  /** Leaves out ever shorter runs of steps, and then tries plainer choices in each step. */
  @Override
  public Stream<Shrinkable<List<Step>>> shrink() {
    int size = steps.size();
    List<Shrinkable<List<Step>>> smaller = new ArrayList<>();
    for (int run = size / 2; run > 0; run /= 2) {
      for (int from = 0; from < size; from += run) {
        smaller.add(replacing(from, Math.min(size, from + run), List.of()));
      }
    }
    Stream<Program> plainer =
        IntStream.range(0, size)
            .boxed()
            .flatMap(i -> steps.get(i).plainer().map(step -> replacing(i, i + 1, List.of(step))));
    return Stream.concat(smaller.stream(), plainer);
  }

  @Override
  public ShrinkingDistance distance() {
    return ShrinkingDistance.of(
        steps.size(),
        steps.stream().flatMap(step -> step.rolls().stream()).mapToLong(Integer::longValue).sum());
  }

  private Program replacing(int from, int to, List<Step> others) {
    return new Program(
        Stream.of(steps.subList(0, from), others, steps.subList(to, steps.size()))
            .flatMap(List::stream)
            .toList());
  }
}
