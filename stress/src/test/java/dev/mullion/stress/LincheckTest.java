package dev.mullion.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.jetbrains.lincheck.datastructures.ManagedStrategyGuaranteeKt.forClasses;

import dev.mullion.stress.fixtures.SmallPool;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jetbrains.kotlinx.lincheck.Actor;
import org.jetbrains.kotlinx.lincheck.execution.ExecutionResult;
import org.jetbrains.kotlinx.lincheck.execution.ExecutionResultKt;
import org.jetbrains.kotlinx.lincheck.execution.ExecutionScenario;
import org.jetbrains.kotlinx.lincheck.util.ExceptionResult;
import org.jetbrains.lincheck.datastructures.ManagedStrategyGuarantee;
import org.jetbrains.lincheck.datastructures.ModelCheckingOptions;
import org.jetbrains.lincheck.datastructures.verifier.Verifier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jcstress.annotations.Expect;

/**
 * Lincheck switches between threads itself, so it tries the same interleavings on any machine.
 * {@code -Dlincheck.effort=10} tries ten times as many.
 */
class LincheckTest {
  private static final int EFFORT = Integer.getInteger("lincheck.effort", 1);

  /** The first page starts the library's cleaner thread, which must not be one of Lincheck's. */
  @BeforeAll
  static void allocateOnce() {
    SmallPool pool = SmallPool.empty(1);
    assertThat(pool.audit(pool.take(0))).isEqualTo("balanced");
  }

  @ParameterizedTest
  @ValueSource(
      classes = {
        CountModel.OneHandle.class,
        CountModel.IdleSpare.class,
        CountModel.HandleInSpare.class,
        CountModel.TwoLeases.class
      })
  void aPageHasOneOwnerHoweverItsHandlesRace(Class<?> start) {
    threeThreads(10 * EFFORT, 120)
        .addGuarantee(oneStep("dev.mullion.buffer.Page"))
        .verifier(NothingThrows.class)
        .check(start);
  }

  @Test
  void thePoolAnswersAsIfItsCallsTookTurns() {
    threeThreads(10 * EFFORT, 120)
        .actorsBefore(2)
        .sequentialSpecification(PoolModel.Ledger.class)
        .check(PoolModel.class);
  }

  static Stream<Script> racesForLargerMachines() throws ClassNotFoundException {
    return Script.all().stream().filter(race -> race.actors().size() > 2);
  }

  @ParameterizedTest
  @MethodSource("racesForLargerMachines")
  void aRaceThatTwoCpusCannotRunShowsNothingForbidden(Script race) throws Exception {
    Object result = race.newResult();
    List<List<Actor>> threads = calls(race.actors(), result).stream().map(List::of).toList();
    threeThreads(0, 200 * EFFORT)
        .addCustomScenario(
            new ExecutionScenario(List.of(), threads, calls(race.arbiters(), result), null))
        .minimizeFailedScenario(false)
        .verifier(LegalOutcome.class)
        .check(race.type());
  }

  private static ModelCheckingOptions threeThreads(int scenarios, int interleavings) {
    return new ModelCheckingOptions()
        .threads(3)
        .actorsBefore(0)
        .actorsPerThread(2)
        .actorsAfter(0)
        .iterations(scenarios)
        .invocationsPerIteration(interleavings)
        // Lincheck takes the search of the shelves, a long loop under the lock, for a livelock.
        .addGuarantee(oneStep("dev.mullion.buffer.Shelves"))
        .addGuarantee(
            oneStep("dev.mullion.buffer.Memory", "java.lang.foreign.", "jdk.internal.foreign."))
        .addGuarantee(
            forClasses(SmallPool.class.getName()).methods("empty", "full", "audit").ignore());
  }

  /**
   * No switch in classes whose names start so, which leaves the interleavings for the others. Such
   * a step must not take a lock that a paused thread may hold: it would spin for ever.
   */
  private static ManagedStrategyGuarantee oneStep(String... prefixes) {
    return forClasses(name -> Stream.of(prefixes).anyMatch(name::startsWith)).allMethods().ignore();
  }

  private static List<Actor> calls(List<Method> methods, Object result) {
    return methods.stream()
        .map(method -> new Actor(method, Script.arguments(method, result)))
        .toList();
  }

  /** For models that validate their end state. To Lincheck, an exception is a mere result. */
  public static class NothingThrows implements Verifier {
    public NothingThrows(Class<?> unusedModel) {}

    @Override
    public boolean verifyResults(ExecutionScenario scenario, ExecutionResult results) {
      return ExecutionResultKt.getAllResults(results).stream()
          .noneMatch(ExceptionResult.class::isInstance);
    }
  }

  /** Judges a race as jcstress would, by the result object that its actors share. */
  public static class LegalOutcome extends NothingThrows {
    private final Set<String> legal;

    public LegalOutcome(Class<?> race) {
      super(race);
      legal = new Script(race).outcomes(Expect.ACCEPTABLE, Expect.ACCEPTABLE_INTERESTING);
    }

    @Override
    public boolean verifyResults(ExecutionScenario scenario, ExecutionResult results) {
      Object outcome =
          scenario.getThreads().stream()
              .flatMap(List::stream)
              .flatMap(call -> call.getArguments().stream())
              .findFirst()
              .orElseThrow();
      return super.verifyResults(scenario, results) && legal.contains(outcome.toString());
    }
  }
}
