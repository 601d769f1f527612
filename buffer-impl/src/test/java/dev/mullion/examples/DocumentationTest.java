package dev.mullion.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class DocumentationTest {
  private static final List<String> PAGES =
      List.of("README.md", "docs/ownership.md", "docs/pool.md", "docs/migrating.md");

  @TempDir Path folder;

  @TestFactory
  List<DynamicTest> everyJavaBlockCompilesRunsAndPrintsWhatItSays() throws IOException {
    List<Snippet> snippets = new ArrayList<>();
    for (String page : PAGES) {
      snippets.addAll(Snippet.allIn(page, Files.readString(Path.of("..", page))));
    }
    assertThat(snippets).extracting(Snippet::page).contains("README.md");
    return snippets.stream()
        .map(snippet -> DynamicTest.dynamicTest(snippet.toString(), () -> snippet.check(folder)))
        .toList();
  }

  @Test
  void aBlockThatIsWrongFailsWithItsLineInThePage() throws Exception {
    check("for (long value : Int64Buffer.of(1, 2)) System.out.println(value); // 1, then 2");
    assertThatThrownBy(() -> check("System.out.println(Int64Buffer.of(1)); // [2]"))
        .hasMessageContainingAll("page.md:4", "[1]");
    assertThatThrownBy(() -> check("if (false) System.out.println(1); // 1"))
        .hasMessageContaining("page.md:4");
    assertThatThrownBy(() -> check("Int64Buffer.of(1).retain();"))
        .hasMessageContainingAll(":4:", "retain");
    assertThatThrownBy(() -> check("Int64Buffer.of(1).get(1);"))
        .hasCauseInstanceOf(IndexOutOfBoundsException.class);
  }

  private void check(String code) throws Exception {
    Snippet.allIn("page.md", "# Title\n\n```java\n" + code + "\n```\n").getFirst().check(folder);
  }
}
