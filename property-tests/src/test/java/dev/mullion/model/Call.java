package dev.mullion.model;

import static dev.mullion.model.Audit.require;
import static dev.mullion.model.Audit.same;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.mullion.buffer.MemoryLimitException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * One call to the library, and the ways in which the model says that it must or may fail. It goes
 * through reflection, so one operation serves six types and the {@link Census} learns what ran.
 */
final class Call {
  private final World world;
  private final Object target;
  private final String name;
  private final List<Object> arguments;
  private final List<Predicate<Throwable>> allowed = new ArrayList<>();
  private final boolean misuse;
  private String required;
  private Consumer<Throwable> afterFailure = _ -> {};

  Call(World world, Object target, String name, Object... arguments) {
    this.world = world;
    this.target = target;
    this.name = name;
    this.arguments = List.of(arguments);
    this.misuse = refusesUse(target) && !Api.WORK_WHEN_CLOSED.contains(name);
    failsIf(
        misuse || this.arguments.stream().anyMatch(Call::refusesUse), IllegalStateException.class);
  }

  private static boolean refusesUse(Object object) {
    return object instanceof Subject<?> subject && subject.refusesUse();
  }

  @CanIgnoreReturnValue
  Call failsIf(boolean condition, Class<? extends Throwable> type) {
    return failsIf(condition, type.getSimpleName(), type::isInstance);
  }

  @CanIgnoreReturnValue
  Call failsIf(boolean condition, String what, Predicate<Throwable> matches) {
    if (condition) {
      required = what;
      allowed.add(matches);
    }
    return this;
  }

  @CanIgnoreReturnValue
  Call mayFailIf(boolean condition, Class<? extends Throwable> type) {
    if (condition) {
      allowed.add(type::isInstance);
    }
    return this;
  }

  /** Says that the call gives up the last reference to a block, if {@code last}. */
  Call releasesIf(boolean last, Block block) {
    return block.pin == null
        ? this
        : failsIf(last && block.pin.fails(), "the pin's failure", block.pin::threw);
  }

  /** For the few failures that leave a trace. */
  Call onFailure(Consumer<Throwable> update) {
    afterFailure = update;
    return this;
  }

  void run() {
    then(_ -> {});
  }

  void returns(Supplier<Object> expected) {
    then(result -> same(name + "()", result, expected.get()));
  }

  void thenDo(Runnable update) {
    then(_ -> update.run());
  }

  /** Makes the call, checks that it fails as predicted, and otherwise passes its result on. */
  @SuppressWarnings("unchecked")
  <T> void then(Consumer<T> update) {
    Object receiver = unwrap(target);
    Class<?> owner = receiver instanceof Class<?> type ? type : receiver.getClass();
    Object[] values = arguments.stream().map(Call::unwrap).toArray();
    Method method = Api.find(owner, name, values);
    world.transcript.add(target, name, arguments);
    Object result;
    try {
      result = method.invoke(receiver, values);
    } catch (IllegalAccessException e) {
      throw new LinkageError(method + " cannot be called from outside its package", e);
    } catch (InvocationTargetException e) {
      checkFailure(e.getCause());
      if (misuse) {
        world.census.refused(method);
      }
      afterFailure.accept(e.getCause());
      return;
    }
    if (required != null) {
      throw new AssertionError(name + "() returned, but should have thrown " + required);
    }
    world.census.returned(owner, method);
    update.accept((T) result);
  }

  private void checkFailure(Throwable thrown) {
    if (thrown instanceof AssertionError inCallback) {
      throw inCallback;
    }
    world.transcript.gave(thrown.getClass().getSimpleName());
    if (allowed.stream().noneMatch(matches -> matches.test(thrown))) {
      throw new AssertionError(name + "() threw " + thrown, thrown);
    }
    if (thrown instanceof IndexOutOfBoundsException
        || thrown instanceof IllegalArgumentException
        || thrown instanceof MemoryLimitException) {
      require(
          String.valueOf(thrown.getMessage()).chars().anyMatch(Character::isDigit),
          "a refusal's message has no number");
    }
  }

  private static Object unwrap(Object object) {
    return object instanceof Subject<?> subject ? subject.actual : object;
  }
}
