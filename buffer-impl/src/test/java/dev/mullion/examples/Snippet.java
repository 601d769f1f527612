package dev.mullion.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.buffer.Buffer;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/**
 * A {@code java} block of a Markdown page: plain statements, in which a line {@code
 * System.out.println(x); // text} must print that text. A line that runs several times lists what
 * it prints as {@code // a, then b}.
 *
 * @param firstLine the number in the page of the block's first line
 */
record Snippet(String page, int firstLine, String code) {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^ *```java *\\R(.*?)^ *```");
  private static final Pattern PRINT =
      Pattern.compile("System\\.out(\\.println\\(.*;) *// *(.*\\S)");
  private static final String PREAMBLE =
      "import dev.mullion.buffer.*; import java.lang.foreign.*; import java.nio.channels.*;"
          + " import java.nio.file.*; import java.util.*; ";

  static List<Snippet> allIn(String page, String markdown) {
    return BLOCK
        .matcher(markdown)
        .results()
        .map(
            block ->
                new Snippet(
                    page,
                    (int) markdown.substring(0, block.start(1)).lines().count() + 1,
                    block.group(1)))
        .toList();
  }

  /** Compiles into {@code folder}, runs, and checks what was printed. */
  void check(Path folder) throws Exception {
    Map<Integer, String> promised = new HashMap<>();
    Map<Integer, ByteArrayOutputStream> printed = new HashMap<>();
    compile(Files.writeString(folder.resolve("Snippet.java"), source(promised)));
    promised.keySet().forEach(line -> printed.put(line, new ByteArrayOutputStream()));
    IntFunction<PrintStream> outputOfLine =
        line -> new PrintStream(printed.get(line), true, StandardCharsets.UTF_8);
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      loader.loadClass("Snippet").getMethod("run", IntFunction.class).invoke(null, outputOfLine);
    }
    promised.forEach(
        (line, text) ->
            assertThat(
                    String.join(
                        ", then ",
                        printed.get(line).toString(StandardCharsets.UTF_8).lines().toList()))
                .as("%s:%d", page, line)
                .isEqualTo(text));
  }

  /** Keeps the page's line numbers, so that errors and stack traces point into the page. */
  private String source(Map<Integer, String> promised) {
    StringBuilder imports = new StringBuilder(PREAMBLE);
    StringBuilder body = new StringBuilder("\n".repeat(firstLine - 1));
    int number = firstLine;
    for (String line : code.lines().toList()) {
      Matcher print = PRINT.matcher(line);
      if (line.startsWith("import ")) {
        imports.append(line);
      } else if (print.find()) {
        promised.put(number, print.group(2));
        body.append(print.replaceFirst("outputOfLine.apply(" + number + ")$1"));
      } else {
        body.append(line);
      }
      body.append('\n');
      number++;
    }
    return imports
        + "public class Snippet { public static void run("
        + "java.util.function.IntFunction<java.io.PrintStream> outputOfLine) throws Exception {"
        + body
        + "}}";
  }

  private void compile(Path source) throws URISyntaxException {
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    String library = PlainJvmTest.locationOf(Buffer.class).toString();
    int exitCode =
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, errors, "-proc:none", "-cp", library, source.toString());
    assertThat(exitCode)
        .withFailMessage("%s does not compile:%n%s", this, errors.toString(StandardCharsets.UTF_8))
        .isZero();
  }

  @Override
  public String toString() {
    return page + ":" + firstLine;
  }
}
