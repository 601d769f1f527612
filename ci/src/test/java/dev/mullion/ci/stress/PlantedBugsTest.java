package dev.mullion.ci.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.reports.Failure;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlantedBugsTest {
  private static final LibraryCopy LIBRARY =
      new LibraryCopy(Checkout.require(), System.getProperty("java.class.path"));

  @TempDir Path folder;

  static List<Named<PlantedBug>> bugs() {
    return PlantedBug.all(Checkout.require()).stream()
        .map(bug -> Named.of(bug.name(), bug))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("bugs")
  void everyBugStillAppliesAndCompiles(PlantedBug bug) {
    assertThat(LIBRARY.build(bug, folder)).isDirectoryRecursivelyContaining("glob:**/Buffer.class");
  }

  @Test
  void anEditSurvivesTheFormatter() {
    PlantedBug bug = Samples.bug("A.java", "f(a, b)", "$1");

    assertThat(bug.plantIn(Map.of("A.java", "x = f(\r\n    a,b);")))
        .containsEntry("A.java", "x = $1;");
  }

  @Test
  void anEditThatFitsNowhereOrTwiceIsAnError() {
    PlantedBug bug = Samples.bug("A.java", "f(a)", "g(a)");

    for (var sources :
        List.of(
            Map.of("A.java", "f(b)"), Map.of("A.java", "f(a) + f(a)"), Map.of("B.java", "f(a)"))) {
      assertThatThrownBy(() -> bug.plantIn(sources))
          .isInstanceOf(Failure.class)
          .hasMessageContainingAll("sample no longer applies", "A.java");
    }
  }

  @Test
  void anEditThatDoesNotCompileIsAnError() {
    PlantedBug bug = Samples.bug("Lease.java", "class Lease {", "class Lease { Missing field;");

    assertThatThrownBy(() -> LIBRARY.build(bug, folder))
        .isInstanceOf(Failure.class)
        .hasMessageContaining("does not compile: Lease.java:");
  }
}
