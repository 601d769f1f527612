package dev.mullion.reports.speed;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.mullion.reports.speed.Question.Scale;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Each way that was tried to read a buffer, beside a loop over an array of the same values. */
final class ReadMatrix {
  static final String TITLE = "Reads";

  private static final List<String> PARAMS = List.of("type", "values", "storage", "way", "jvm");

  private ReadMatrix() {}

  static Section section(List<Measured> run) {
    // Each question searches only its own type and size, as the whole matrix is large.
    List<Case> cases =
        run.stream()
            .filter(
                each -> each.suite().equals("Reads") && each.param("values").matches("[1-9]\\d*"))
            .collect(groupingBy(each -> List.of(each.param("type"), each.param("values"))))
            .values()
            .stream()
            .flatMap(ReadMatrix::cases)
            .sorted(Comparator.comparingDouble(ReadMatrix::speed).thenComparing(Case::title))
            .toList();
    return new Section(
        TITLE,
        "A whole buffer summed, beside a loop over an array, worst ratio first. These have no"
            + " target. Borrowed reads include the call to borrow.",
        List.of(),
        cases);
  }

  private static Stream<Case> cases(List<Measured> alike) {
    return alike.stream()
        .filter(each -> each.role() == Contender.Role.MULLION)
        .collect(toMap(each -> each.key().params(), each -> each, (first, _) -> first))
        .values()
        .stream()
        .flatMap(own -> question(own).answer(alike));
  }

  private static Question question(Measured own) {
    String title =
        PARAMS.stream()
            .map(
                name -> own.param(name).isEmpty() ? "borrowed" : Words.value(name, own.param(name)))
            .collect(joining(", "));
    Scale scale = new Scale("value", 1 / Double.parseDouble(own.param("values")), "read", 1);
    return Question.of(title, own.suite(), scale)
        .where(own.key().params())
        .by(own.method()::equals);
  }

  /** The array's time over Mullion's. */
  private static double speed(Case read) {
    return read.contenders().getLast().ratio().value();
  }
}
