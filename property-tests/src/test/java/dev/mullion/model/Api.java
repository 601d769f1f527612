package dev.mullion.model;

import static java.lang.reflect.Modifier.isAbstract;
import static java.lang.reflect.Modifier.isStatic;

import dev.mullion.buffer.Buffer;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The library's public methods, read from its classes. */
final class Api {
  static final Set<String> WORK_WHEN_CLOSED = Set.of("close", "isOpen", "toString");

  private static final Set<String> MADE_FOR_RECORDS = Set.of("equals", "hashCode", "toString");
  private static final String PACKAGE = Buffer.class.getPackageName();
  private static final Map<Class<?>, List<Method>> METHODS = new HashMap<>();

  private Api() {}

  static List<Class<?>> publicClasses() {
    try (ModuleReader classes = ModuleFinder.of(location()).findAll().iterator().next().open()) {
      return classes
          .list()
          .filter(file -> file.endsWith(".class") && !file.endsWith("-info.class"))
          .map(file -> file.replace(".class", "").replace('/', '.'))
          .<Class<?>>map(name -> Class.forName(Buffer.class.getModule(), name))
          .filter(type -> type.getPackageName().equals(PACKAGE) && isVisible(type))
          .toList();
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("cannot list the library's classes", e);
    }
  }

  private static boolean isVisible(Class<?> type) {
    return type == null
        || (Modifier.isPublic(type.getModifiers()) && isVisible(type.getEnclosingClass()));
  }

  private static Path location() throws URISyntaxException {
    return Path.of(Buffer.class.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  /** What the library wrote and a user can call on exactly this class. */
  static List<Method> methodsOf(Class<?> type) {
    return METHODS.computeIfAbsent(
        type,
        _ ->
            Stream.of(type.getMethods())
                .filter(method -> method.getDeclaringClass().getPackageName().equals(PACKAGE))
                .filter(method -> !method.isBridge())
                .filter(
                    method -> !isAbstract(type.getModifiers()) || isStatic(method.getModifiers()))
                .filter(method -> !(type.isRecord() && MADE_FOR_RECORDS.contains(method.getName())))
                .toList());
  }

  /** The overload that the compiler would pick. An array parameter may be erased to Object. */
  static Method find(Class<?> type, String name, Object[] arguments) {
    return methodsOf(type).stream()
        .filter(method -> method.getName().equals(name) && accepts(method, arguments))
        .findFirst()
        .orElseThrow(() -> new AssertionError(type.getSimpleName() + " has no fitting " + name));
  }

  private static boolean accepts(Method method, Object[] arguments) {
    MethodType boxed = MethodType.methodType(void.class, method.getParameterTypes()).wrap();
    return boxed.parameterCount() == arguments.length
        && IntStream.range(0, arguments.length)
            .allMatch(
                i ->
                    (boxed.parameterType(i) == Object.class && !method.getName().equals("equals"))
                        ? arguments[i].getClass().isArray()
                        : boxed.parameterType(i).isInstance(arguments[i]));
  }

  static String describe(Class<?> owner, Method method) {
    return owner.getSimpleName()
        + "."
        + method.getName()
        + Stream.of(method.getParameterTypes())
            .map(Class::getSimpleName)
            .collect(Collectors.joining(", ", "(", ")"));
  }
}
