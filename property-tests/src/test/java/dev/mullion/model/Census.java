package dev.mullion.model;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.BufferBuilder;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What the programs of one run have reached, against all that they should. */
final class Census {
  /** More than fit one lease, whose slots are the bits of a word. */
  private static final int MANY = Long.SIZE + 1;

  private static final String MANY_HANDLES = MANY + " open handles on one storage";
  private static final String MANY_CHUNKS = MANY + " chunks from one cursor";

  private final Set<Object> seen = new HashSet<>();

  private record Returned(Class<?> owner, Method method) {
    @Override
    public String toString() {
      return Api.describe(owner, method);
    }
  }

  /** By signature, whichever element type it was. */
  private record Refused(String name, int parameters) {
    Refused(Method method) {
      this(method.getName(), method.getParameterCount());
    }
  }

  private record Stored(Element type, Kind kind) {}

  private record MadeWritable(Kind kind, boolean inPlace) {}

  void ran(Method operation) {
    seen.add(operation);
  }

  void returned(Class<?> owner, Method method) {
    seen.add(new Returned(owner, method));
  }

  void refused(Method method) {
    seen.add(new Refused(method));
  }

  void saw(Handle handle) {
    seen.add(new Stored(handle.type, handle.block().kind));
    if (handle.storage.handles.size() >= MANY) {
      seen.add(MANY_HANDLES);
    }
  }

  void saw(Cursor cursor) {
    if (cursor.handedOut >= MANY) {
      seen.add(MANY_CHUNKS);
    }
  }

  void madeWritable(Kind kind, boolean inPlace) {
    seen.add(new MadeWritable(kind, inPlace));
  }

  List<String> missing() {
    List<Object> wanted = new ArrayList<>(Step.OPERATIONS);
    wanted.addAll(List.of(MANY_HANDLES, MANY_CHUNKS));
    for (Class<?> owner : Api.publicClasses()) {
      for (Method method : Api.methodsOf(owner)) {
        wanted.add(new Returned(owner, method));
        if (mustRefuseWhenClosed(owner, method)) {
          wanted.add(new Refused(method));
        }
      }
    }
    for (Kind kind : Kind.values()) {
      Stream.of(Element.values()).forEach(type -> wanted.add(new Stored(type, kind)));
      wanted.add(new MadeWritable(kind, false));
      wanted.add(new MadeWritable(kind, kind.isWritable()));
    }
    return wanted.stream()
        .filter(item -> !seen.contains(item))
        .map(String::valueOf)
        .distinct()
        .sorted()
        .toList();
  }

  private static boolean mustRefuseWhenClosed(Class<?> owner, Method method) {
    return (Buffer.class.isAssignableFrom(owner) || BufferBuilder.class.isAssignableFrom(owner))
        && !Modifier.isStatic(method.getModifiers())
        && !Api.WORK_WHEN_CLOSED.contains(method.getName());
  }
}
