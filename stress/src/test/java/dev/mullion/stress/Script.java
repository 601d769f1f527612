package dev.mullion.stress;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.infra.StateCase;
import org.openjdk.jcstress.infra.runners.TestList;

/** A race's class, taken apart so that a test can run it without jcstress. */
record Script(Class<?> type) {
  static List<Script> all() throws ClassNotFoundException {
    List<Script> scripts = new ArrayList<>();
    for (String name : new TreeSet<>(TestList.tests())) {
      scripts.add(new Script(Class.forName(name)));
    }
    return scripts;
  }

  /** What to call an actor or an arbiter with. */
  static List<Object> arguments(Method method, Object result) {
    return method.getParameterCount() == 0 ? List.of() : List.of(result);
  }

  List<Method> actors() {
    return methods(Actor.class);
  }

  List<Method> arbiters() {
    return methods(Arbiter.class);
  }

  /** The object that the actors fill in. Its {@code toString} is the outcome. */
  Object newResult() throws ReflectiveOperationException {
    return Arrays.stream(type.getMethods())
        .flatMap(method -> Arrays.stream(method.getParameterTypes()))
        .filter(parameter -> parameter.getName().endsWith("_Result"))
        .findFirst()
        .orElseThrow()
        .getConstructor()
        .newInstance();
  }

  Set<String> outcomes(Expect... kinds) {
    return TestList.getInfo(type.getName()).cases().stream()
        .filter(outcome -> List.of(kinds).contains(outcome.expect()))
        .map(StateCase::matchPattern)
        .collect(Collectors.toSet());
  }

  private List<Method> methods(Class<? extends Annotation> role) {
    return Arrays.stream(type.getMethods())
        .filter(method -> method.isAnnotationPresent(role))
        .sorted(Comparator.comparing(Method::getName))
        .toList();
  }

  @Override
  public String toString() {
    return type.getSimpleName();
  }
}
