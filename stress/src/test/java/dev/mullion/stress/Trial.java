package dev.mullion.stress;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.openjdk.jcstress.annotations.Actor;
import org.openjdk.jcstress.annotations.Arbiter;
import org.openjdk.jcstress.annotations.Expect;
import org.openjdk.jcstress.infra.StateCase;
import org.openjdk.jcstress.infra.runners.TestList;

/** One trial of a race without jcstress: the caller decides when each actor runs. */
final class Trial {
  /** A race's class, taken apart. */
  record Script(Class<?> type, List<Method> actors, List<Method> arbiters, Class<?> result) {
    static Script of(String name) throws ClassNotFoundException {
      Class<?> type = Class.forName(name);
      Class<?> result =
          Arrays.stream(type.getMethods())
              .flatMap(method -> Arrays.stream(method.getParameterTypes()))
              .filter(parameter -> parameter.getName().endsWith("_Result"))
              .findFirst()
              .orElseThrow();
      return new Script(type, methods(type, Actor.class), methods(type, Arbiter.class), result);
    }

    Set<String> outcomes(Expect... kinds) {
      return TestList.getInfo(type.getName()).cases().stream()
          .filter(outcome -> List.of(kinds).contains(outcome.expect()))
          .map(StateCase::matchPattern)
          .collect(Collectors.toSet());
    }

    private static List<Method> methods(Class<?> type, Class<? extends Annotation> role) {
      return Arrays.stream(type.getMethods())
          .filter(method -> method.isAnnotationPresent(role))
          .sorted(Comparator.comparing(Method::getName))
          .toList();
    }
  }

  private final Script script;
  private final Object state;
  private final Object result;

  Trial(Script script) throws ReflectiveOperationException {
    this.script = script;
    state = script.type().getConstructor().newInstance();
    result = script.result().getConstructor().newInstance();
  }

  static List<String> races() {
    return TestList.tests().stream().sorted().toList();
  }

  void act(int actor) throws ReflectiveOperationException {
    call(script.actors().get(actor));
  }

  /** Runs the arbiter, and returns the outcome as jcstress would name it. */
  String outcome() throws ReflectiveOperationException {
    for (Method arbiter : script.arbiters()) {
      call(arbiter);
    }
    return result.toString();
  }

  private void call(Method method) throws ReflectiveOperationException {
    method.invoke(state, method.getParameterCount() == 0 ? new Object[0] : new Object[] {result});
  }
}
