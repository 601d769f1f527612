package dev.mullion.model;

import java.lang.foreign.MemorySegment;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The calls that a program made, as a failure shows them: {@code buffer1.slice(2, 3) -> buffer2}.
 */
final class Transcript {
  private final List<Line> lines = new ArrayList<>();

  private record Line(Object target, String method, List<Object> arguments, List<String> results) {
    @Override
    public String toString() {
      return show(target)
          + "."
          + method
          + arguments.stream().map(Transcript::show).collect(Collectors.joining(", ", "(", ")"))
          + (results.isEmpty() ? "" : " -> " + String.join(", ", results));
    }
  }

  void add(Object target, String method, List<Object> arguments) {
    lines.add(new Line(target, method, arguments, new ArrayList<>()));
  }

  void gave(String result) {
    lines.getLast().results().add(result);
  }

  @Override
  public String toString() {
    return lines.stream().map(line -> "\n  " + line).collect(Collectors.joining());
  }

  private static String show(Object object) {
    Class<?> type = object.getClass();
    if (type.isArray()) {
      return type.getComponentType() + "[" + Array.getLength(object) + "]";
    }
    return switch (object) {
      case Subject<?> _, Number _ -> object.toString();
      case Class<?> named -> named.getSimpleName();
      case MemorySegment segment -> "segment of " + segment.byteSize();
      default -> type.isHidden() ? "callback" : type.getSimpleName();
    };
  }
}
