package dev.mullion.model;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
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
  private static final int MOST_STEPS = 300;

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
    return Step.any()
        .list()
        .ofMaxSize(MOST_STEPS)
        .withSizeDistribution(RandomDistribution.uniform());
  }

  /** Takes the seed and the number of programs from the command line, and fails an idle run. */
  static final class SeededAndComplete implements AroundPropertyHook {
    @Override
    public PropertyExecutionResult aroundProperty(
        PropertyLifecycleContext context, PropertyExecutor property) {
      String seed = System.getProperty("model.seed", "20270104");
      if (!seed.equals("random")) {
        context.attributes().setSeed(seed);
      }
      context.attributes().setTries(Integer.getInteger("model.tries", 600));
      census = new Census();
      PropertyExecutionResult result = property.execute();
      List<String> missing = census.missing();
      return result.status() != PropertyExecutionResult.Status.SUCCESSFUL || missing.isEmpty()
          ? result
          : result.mapToFailed("the model never generated:\n  " + String.join("\n  ", missing));
    }
  }
}
