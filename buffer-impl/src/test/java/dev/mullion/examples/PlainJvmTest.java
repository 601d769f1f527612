package dev.mullion.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.buffer.Buffer;
import dev.mullion.buffer.Int64Buffer;
import java.io.File;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The library asks nothing of the JVM that runs it. */
class PlainJvmTest {
  @TempDir Path folder;

  /** The example, and the kinds of storage that it does not touch. */
  static final class Tour {
    private Tour() {}

    public static void main(String[] args) throws IOException {
      RowGroupScan.main(args);
      try (Int64Buffer zeroes = Int64Buffer.zeroed(1);
          Int64Buffer foreign = Int64Buffer.foreign(Arena.ofAuto().allocate(8))) {
        System.out.println(
            "equal: "
                + Int64Buffer.borrow(
                    new long[1], lent -> lent.equals(zeroes) && lent.equals(foreign)));
      }
    }
  }

  static Path locationOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  @Test
  void itRunsFromTheClassPathWithNoFlagAndNoWarning() throws Exception {
    assertQuiet("-cp", locationOf(Buffer.class) + File.pathSeparator + locationOf(Tour.class));
  }

  @Test
  void itRunsFromTheModulePathWithNoFlagAndNoWarning() throws Exception {
    assertQuiet(
        "-p",
        locationOf(Buffer.class).toString(),
        "--add-modules",
        "dev.mullion.buffer",
        "-cp",
        locationOf(Tour.class).toString());
  }

  private void assertQuiet(String... paths) throws IOException, InterruptedException {
    Path errors = folder.resolve("stderr");
    ProcessBuilder java =
        new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    java.command().addAll(List.of(paths));
    java.command().add(Tour.class.getName());
    // The JVM itself reports these on stderr.
    java.environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    Process process = java.redirectError(errors.toFile()).start();
    List<String> output = process.inputReader().lines().toList();
    int exitCode = process.waitFor();
    assertThat(errors).hasContent("");
    assertThat(exitCode).isZero();
    assertThat(output).contains("rows: 619500", "equal: true");
  }

  @Test
  void itsModuleExportsOnePackageAndNeedsOnlyTheBaseModule() throws URISyntaxException {
    ModuleDescriptor module =
        ModuleFinder.of(locationOf(Buffer.class))
            .find("dev.mullion.buffer")
            .orElseThrow()
            .descriptor();
    assertThat(module.exports())
        .extracting(ModuleDescriptor.Exports::source)
        .containsExactly("dev.mullion.buffer");
    assertThat(module.requires())
        .filteredOn(
            needed -> !needed.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
        .extracting(ModuleDescriptor.Requires::name)
        .containsExactly("java.base");
  }
}
