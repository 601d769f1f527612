package dev.mullion.model;

import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/**
 * Runs random programs against the library and against a model made of plain lists. {@link World}
 * is the model's state, the {@link Operation} methods are its steps, and {@link Audit} compares the
 * two after each one.
 */
class BufferModelTest {

  private static Census census;

  @Property(edgeCases = EdgeCasesMode.NONE)
  @AddLifecycleHook(SeededAndComplete.class)
  void theLibraryBehavesLikePlainLists(@ForAll("programs") List<Step> program) throws IOException {
    try (World world = new World(program, census)) {
      world.runToTheEnd();
    }
  }

  @Provide
  Arbitrary<List<Step>> programs() {
    return Arbitraries.fromGenerator(Program::random);
  }

  /** Takes the seed and the number of programs from the command line, and fails an idle run. */
  static final class SeededAndComplete implements AroundPropertyHook {
    @Override
    public PropertyExecutionResult aroundProperty(
        PropertyLifecycleContext context, PropertyExecutor property) {
      String asked = System.getProperty("model.seed", "20270104");
      String seed =
          asked.equals("random") ? Long.toString(new SplittableRandom().nextLong()) : asked;
      int tries = Integer.getInteger("model.tries", 600);
      context.attributes().setSeed(seed);
      context.attributes().setTries(tries);
      census = new Census();
      PropertyExecutionResult result = property.execute();
      List<String> missing = census.missing();
      String repeat = "\nRepeat with -Dmodel.seed=" + seed + " -Dmodel.tries=" + tries;
      if (result.throwable().isPresent()) {
        Throwable failure = result.throwable().get();
        return result.mapToFailed(new AssertionError(failure.getMessage() + repeat, failure));
      }
      return missing.isEmpty()
          ? result
          : result.mapToFailed(
              "the model never generated:\n  " + String.join("\n  ", missing) + repeat);
    }
  }
}
