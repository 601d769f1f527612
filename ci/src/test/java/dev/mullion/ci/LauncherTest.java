package dev.mullion.ci;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.ci.process.Child;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real script, with a stand-in for the JDK and for Maven. */
class LauncherTest {
  @TempDir Path temp;
  private Path home;

  private void script(String file, String body) throws IOException {
    Path path = temp.resolve(file);
    Files.createDirectories(path.getParent());
    Files.writeString(path, "#!/bin/sh\n" + body);
    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString("rwx------"));
  }

  @BeforeEach
  void copyTheLauncher() throws IOException {
    temp = temp.toRealPath();
    home = temp.resolve("my checkout");
    for (String folder : List.of(".mvn", "ci/src/main", "ci/target", "reports/src/main")) {
      Files.createDirectories(home.resolve(folder));
    }
    for (String file :
        List.of("mullion", ".mvn/find-jdk", "pom.xml", "ci/pom.xml", "reports/pom.xml")) {
      Files.copy(Path.of("..", file), home.resolve(file), COPY_ATTRIBUTES);
    }
    script("jdk/bin/javac", "");
    script("jdk/bin/java", "pwd -P; for last; do :; done; echo \"$last\"");
    Files.writeString(temp.resolve("jdk/release"), "JAVA_VERSION=\"25.0.1\"\n");
    script("bin/mvn", "touch ci/target/mullion.jar");
  }

  private Child.Result launch() {
    return Child.of(home.resolve("mullion").toString(), "two words")
        .in(temp)
        .env("JAVA_HOME", temp.resolve("jdk").toString())
        .env("PATH", temp.resolve("bin") + ":" + System.getenv("PATH"))
        .run();
  }

  @Test
  void itBuildsOnlyWhenStaleAndKeepsTheWorkingDirectoryAndArguments() throws IOException {
    String building = "Building ci/target/mullion.jar";
    assertThat(launch().tail()).containsExactly(building, temp.toString(), "two words");
    assertThat(launch().tail()).containsExactly(temp.toString(), "two words");

    Files.setLastModifiedTime(home.resolve("ci/target/mullion.jar"), FileTime.fromMillis(0));
    assertThat(launch().tail()).contains(building);
  }

  @Test
  void aFailedBuildExitsTwoAndNamesItsLog() throws IOException {
    script("bin/mvn", "echo broken; exit 1");
    Child.Result result = launch();
    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.tail().getLast()).endsWith("target/build.log");
    assertThat(home.resolve("target/build.log")).hasContent("broken");
  }
}
