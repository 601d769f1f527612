package dev.mullion.reports.speed;

import static java.util.stream.Collectors.groupingBy;

import dev.mullion.reports.jmh.ResultKey;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says which results of a suite make up a {@link Case}, and what they should reach.
 *
 * @param params the values that the case fixes; contenders differ in the other parameters
 * @param own which of Mullion's methods take part
 * @param threads the thread count at which the goals apply
 */
record Question(
    String title,
    String suite,
    Scale scale,
    Map<String, String> params,
    Predicate<String> own,
    int threads,
    List<Goal> goals) {

  /** What times and amounts are given for, each with the operations that one of those takes. */
  record Scale(String per, double operations, String amountsPer, double amountOperations) {
    static Scale of(String operation) {
      return new Scale(operation, 1, operation, 1);
    }

    static Scale ofRows(double chunkRows) {
      return new Scale("row", 1, "chunk", chunkRows);
    }
  }

  static Question of(String title, String suite, Scale scale, Goal... goals) {
    return new Question(title, suite, scale, Map.of(), "mullion"::equals, 1, List.of(goals));
  }

  Question where(Map<String, String> more) {
    Map<String, String> all = new HashMap<>(params);
    all.putAll(more);
    return new Question(title, suite, scale, all, own, threads, goals);
  }

  Question by(Predicate<String> methods) {
    return new Question(title, suite, scale, params, methods, threads, goals);
  }

  Question onThreads(int count) {
    return new Question(title, suite, scale, params, own, count, goals);
  }

  /** One case for each thread count and mode that was run. */
  Stream<Case> answer(List<Measured> run) {
    Comparator<Measured> order =
        Comparator.comparing(Measured::role).thenComparing(each -> each.key().label());
    return run.stream()
        .filter(each -> each.suite().equals(suite) && each.agreesWith(params))
        .filter(each -> each.role() != Contender.Role.MULLION || own.test(each.method()))
        .sorted(order)
        .collect(groupingBy(this::circumstances, TreeMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(field -> toCase(field.getKey(), field.getValue()));
  }

  /** Empty for the thread count and the mode that the goals are meant for. */
  private String circumstances(Measured measured) {
    ResultKey key = measured.key();
    return (key.threads() == threads ? "" : " (threads: " + key.threads() + ")")
        + (key.mode().equals("avgt") ? "" : " (mode: " + key.mode() + ")");
  }

  private Case toCase(String circumstances, List<Measured> measured) {
    Field field = new Field(measured, params.keySet());
    List<Contender> contenders = measured.stream().map(each -> contender(each, field)).toList();
    List<Target> targets =
        circumstances.isEmpty()
            ? goals.stream().flatMap(goal -> goal.judge(field)).toList()
            : List.of();
    return new Case(title + circumstances, scale.per(), scale.amountsPer(), contenders, targets);
  }

  private Contender contender(Measured measured, Field field) {
    Measured first = field.all().getFirst();
    return new Contender(
        field.name(measured),
        measured.role(),
        measured.key(),
        Figure.of(measured.nanos().map(nanos -> nanos * scale.operations())),
        measured.equals(first)
            ? new Figure(1, Double.NaN, Double.NaN)
            : Figure.ratio(measured.nanos(), first.nanos()),
        scaled(measured.bytes()),
        scaled(measured.pageFaults()),
        scaled(measured.instructions()));
  }

  private @Nullable Double scaled(@Nullable Double amount) {
    return amount == null ? null : amount * scale.amountOperations();
  }
}
