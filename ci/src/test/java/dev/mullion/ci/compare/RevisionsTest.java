package dev.mullion.ci.compare;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.ci.Mullion;
import dev.mullion.ci.checkout.Git;
import dev.mullion.ci.checkout.Repositories;
import dev.mullion.ci.process.Child;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The whole command, in a JVM of its own, in a repository whose "Maven" copies a committed jar. */
@Timeout(120)
class RevisionsTest {
  private static final String JAR = "buffer-impl/src/main/built.jar";
  private static final String MAVEN =
      """
      #!/bin/sh
      echo built >> "$(dirname "$0")/builds"
      test -f broken && echo '[ERROR] Cart.java:[3,1] cannot find symbol' && exit 1
      test -f slow && touch "$(dirname "$0")/building" && exec sleep 60
      mkdir -p microbench/target && cp buffer-impl/src/main/built.jar microbench/target/benchmarks.jar
      """;

  @TempDir Path folder;

  private Git git;
  private Path temp;

  @BeforeEach
  void createRepository() throws IOException {
    temp = Files.createDirectory(folder.resolve("temp"));
    assertThat(Files.writeString(folder.resolve("mvn"), MAVEN).toFile().setExecutable(true))
        .isTrue();
    git = Repositories.create(folder.resolve("repo"));
    Repositories.commit(git, ".gitignore", "target/\n.mullion/\n");
    Repositories.commit(git, "buffer-impl/pom.xml", "");
    git.run("tag", "--no-sign", "early");
    takes("10");
    Repositories.commit(git, "microbench/src/main/Cart.java", "first");
  }

  @Test
  void aRevisionIsBuiltOnceAndTheUsersRepositoryIsLeftAlone() throws Exception {
    takes("20");
    Files.writeString(git.folder().resolve("microbench/src/main/Cart.java"), "edited");
    String state =
        git.run("status", "--porcelain", "--branch")
            + git.run("for-each-ref")
            + git.run("worktree", "list");
    byte[] index = Files.readAllBytes(git.folder().resolve(".git/index"));

    assertThat(finish(start("main", ".", "--gate", "--pairs", "2"), 1))
        .contains(
            "Timing 1 result in 4 forks: about ",
            "+100%",
            "The benchmark source differs",
            "uncommitted edits")
        .doesNotContain("netty");
    assertThat(finish(start("main", "HEAD", "--gate", "--pairs", "2"), 0))
        .contains("1 same.")
        .doesNotContain("differs");

    assertThat(Files.readAllLines(folder.resolve("builds")))
        .as("main and the work tree")
        .hasSize(2);
    assertThat(
            git.run("status", "--porcelain", "--branch")
                + git.run("for-each-ref")
                + git.run("worktree", "list"))
        .isEqualTo(state);
    assertThat(git.folder().resolve(".git/index")).hasBinaryContent(index);
    assertThat(git.folder().resolve("target/compare.html")).exists();
  }

  @Test
  void aRangeLeavesOutWhatMainDidSinceTheBranch() throws Exception {
    git.run("branch", "topic");
    takes("5");
    git.run("commit", "-m", "Speed up main");
    git.run("switch", "topic");
    takes("12");
    git.run("commit", "-m", "Slow down topic");
    assertThat(finish(start("main...topic", "--pairs", "1"), 0))
        .contains("merge base with main", "+20.0%");
  }

  @Test
  void aRevisionThatCannotBeMeasuredIsNamedWithTheCause() throws Exception {
    Repositories.commit(git, "broken", "");
    assertThat(finish(start("main", "nowhere"), 2))
        .contains("'nowhere' is not a file, a stored run or a git revision")
        .doesNotContain("Building");
    assertThat(finish(start("early", "main"), 2))
        .containsPattern("mullion: early .* has no benchmarks");
    assertThat(finish(start("main", "main~"), 2))
        .containsPattern("mullion: main .* does not build: Cart.java.* cannot find symbol");
    assertThat(git.folder().resolve(".mullion/.builds")).isEmptyDirectory();
  }

  @Test
  void anInterruptedBuildLeavesNoCheckoutAndNoCachedJar() throws Exception {
    Repositories.commit(git, "slow", "");
    interruptOnce(folder.resolve("building"));
    assertThat(git.folder().resolve(".mullion/.builds")).isEmptyDirectory();
  }

  @Test
  void anInterruptedForkLeavesNoJvm() throws Exception {
    takes("hangs");
    git.run("commit", "-m", "Hang");
    interruptOnce(folder.resolve("log"));
  }

  private void interruptOnce(Path appears) throws Exception {
    Process command = start("main", "main");
    while (!Files.exists(appears) && command.isAlive()) {
      Thread.sleep(20);
    }
    List<ProcessHandle> children = command.descendants().toList();
    command.toHandle().destroy();
    assertThat(finish(command, null)).contains("Interrupted").doesNotContain("crashed");
    assertThat(children).isNotEmpty().noneMatch(ProcessHandle::isAlive);
  }

  private void takes(String nanos) throws IOException {
    StandInJar.write(
        git.folder().resolve(JAR),
        "",
        folder.resolve("log"),
        Map.of("mullion", nanos, "netty", "30"));
    git.run("add", JAR);
  }

  private Process start(String... arguments) throws IOException {
    var builder =
        new ProcessBuilder(
            Child.jdkTool("java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Djava.io.tmpdir=" + temp,
            "-cp",
            System.getProperty("java.class.path"),
            Mullion.class.getName(),
            "compare");
    builder.command().addAll(List.of(arguments));
    builder.environment().put("PATH", folder + File.pathSeparator + System.getenv("PATH"));
    return builder.directory(git.folder().toFile()).redirectErrorStream(true).start();
  }

  /** However it ends, it leaves nothing in the temporary folder. */
  private String finish(Process command, Integer exitCode) throws Exception {
    String output = command.inputReader().readAllAsString();
    int actual = command.waitFor();
    assertThat(actual)
        .as(output)
        .matches(code -> exitCode == null ? code > 1 : code.equals(exitCode));
    assertThat(temp).isEmptyDirectory();
    return output;
  }
}
