package dev.mullion.ci.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.reports.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ChildTest {
  /** Prints the id of a grandchild, and waits for it. */
  private static final String FORK = "sleep 100 & echo $!; wait";

  /** An ended orphan stays listed until it is reaped, but it has no command any more. */
  private static boolean isRunning(String pid) {
    return ProcessHandle.of(Long.parseLong(pid)).flatMap(p -> p.info().command()).isPresent();
  }

  @Test
  void itHandsOverBothStreamsAndTheExitCode() {
    List<String> lines = new ArrayList<>();
    Child.Result result = Child.of("sh", "-c", "echo one; echo two >&2; exit 3").run(lines::add);
    assertThat(lines).containsExactly("one", "two");
    assertThat(result).isEqualTo(new Child.Result(3, false, lines));
    assertThat(result.reason("on")).isEqualTo("one");
    assertThat(result.reason("absent")).isEqualTo("two");
  }

  @Test
  void captureKeepsStdoutApartAndSurvivesAFloodOnStderr() {
    var out = new StringBuilder();
    Child.Result result =
        Child.of("sh", "-c", "seq 50000 >&2; echo \"$0\"", "$HOME; a").capture(out);
    assertThat(out.toString()).isEqualTo("$HOME; a\n");
    assertThat(result.tail()).hasSize(200).endsWith("50000");
  }

  @Test
  void aMissingProgramIsNamed() {
    assertThatThrownBy(() -> Child.of("no-such-program").run())
        .isInstanceOf(Failure.class)
        .hasMessageContaining("Is no-such-program installed");
  }

  @Test
  void aTimeoutEndsTheDescendantsToo() {
    Child.Result result = Child.of("sh", "-c", FORK).timeout(Duration.ofSeconds(1)).run();
    assertThat(result.timedOut()).isTrue();
    assertThat(result.tail()).noneMatch(pid -> pid.matches("\\d+") && isRunning(pid));
  }

  @Test
  void aSignalEndsTheChildrenAndRemovesTemporaryFolders() throws Exception {
    Process command =
        new ProcessBuilder(
                Child.jdkTool("java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Sleeper.class.getName())
            .start();
    var output = command.inputReader();
    Path folder = Path.of(output.readLine());
    String grandchild = output.readLine();
    assertThat(folder).isNotEmptyDirectory();
    assertThat(isRunning(grandchild)).isTrue();

    command.toHandle().destroy();

    assertThat(command.waitFor()).isEqualTo(128 + 15);
    assertThat(output.readLine()).isEqualTo(Shutdown.MESSAGE);
    assertThat(folder).doesNotExist();
    assertThat(isRunning(grandchild)).isFalse();
  }

  static final class Sleeper {
    static void main() {
      System.exit(Shutdown.guard(Sleeper::sleep));
    }

    private static int sleep() {
      try (var folder = TempFolder.create("test")) {
        Files.writeString(folder.resolve("file"), "");
        System.out.println(folder.path());
        return Child.of("sh", "-c", FORK).run(System.out::println).exitCode();
      } catch (Failure | IOException e) {
        System.out.println(e.getMessage());
        return 2;
      }
    }
  }
}
