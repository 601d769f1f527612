package dev.mullion.ci.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.ci.Mullion;
import dev.mullion.ci.checkout.Checkout;
import dev.mullion.ci.cli.Exit;
import dev.mullion.ci.process.Child;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchCommandTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--preset tough      | tough",
        "(                   | REGEX",
        "--threads 1,0       | neither max nor",
        "--shard 3/2         | I/N",
        "-- Cut              | before '--'",
        "-- -t 2             | --threads",
        "-- -foe false       | throws fails",
        "-- -rff out.json    | -rff",
        "-- -lp              | java -jar",
        "-- -f many          | JMH does not take"
      })
  void aJobThatCannotBeDoneExitsWithOneLine(String arguments, String cause) {
    StringWriter err = new StringWriter();

    int exit =
        Mullion.commandLine()
            .setErr(new PrintWriter(err))
            .execute(("bench " + arguments).split(" "));

    assertThat(exit).isEqualTo(Exit.FAILED);
    assertThat(err.toString()).contains(cause).hasLineCount(1);
  }

  @Test
  void theUsersArgumentsReplaceThePresetsInsteadOfRepeatingThem() {
    Effort preset = new Effort(4, 6, Duration.ofMillis(100), 5, Duration.ofMillis(60));

    assertThat(
            JmhArguments.parse(List.of("-f", "1", "-prof", "gc"))
                .completed(preset, List.of("gc", "cl")))
        .containsExactly("-f", "1", "-prof", "gc", "-w", "100ms", "-r", "60ms", "-prof", "cl");
  }

  @Test
  void theTimingsAreStoredEvenIfCountingFails(@TempDir Path root) throws IOException {
    Path target = Files.createDirectories(root.resolve("microbench/target"));
    Files.copy(BuiltJar.open().path(), target.resolve("benchmarks.jar"));
    Path pom = Files.createDirectory(root.resolve("buffer-impl")).resolve("pom.xml");
    Files.setLastModifiedTime(Files.createFile(pom), FileTime.fromMillis(0));
    Path valgrind = Files.writeString(root.resolve("valgrind"), "#!/bin/sh\nexit 1\n");
    assertThat(valgrind.toFile().setExecutable(true)).isTrue();

    Child.Result result =
        Child.java("-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"))
            .args(Mullion.class.getName(), "bench", "\\.Cut\\.floor", "--count")
            .args("--", "-f", "1", "-wi", "0", "-i", "1", "-r", "10ms")
            .env("PATH", root + File.pathSeparator + System.getenv("PATH"))
            .in(root)
            .run();

    assertThat(result.exitCode()).as("%s", result.tail()).isEqualTo(Exit.FAILED);
    assertThat(result.tail().getLast()).contains("Cut.floor crashed");
    assertThat(new Checkout(root).store().list().runs())
        .singleElement()
        .satisfies(run -> assertThat(run.files()).containsExactly("jmh.json"));
  }

  @Test
  void aMistypedParameterIsRefused() {
    JmhArguments user = JmhArguments.parse(List.of("-p", "tpye=INT8"));

    assertThatThrownBy(() -> user.checkParams(List.of())).hasMessageContaining("'tpye'");
  }

  @Test
  void forkFlagsSurviveBeingPassedOn() {
    List<String> flags =
        JmhArguments.parse(List.of("-f", "9", "-jvmArgsAppend", "-Da=1 -Db=2")).forkFlags();

    JmhArguments again = JmhArguments.parse(flags);
    assertThat(again.options().getJvmArgsAppend().get()).containsExactly("-Da=1", "-Db=2");
    assertThat(again.options().getForkCount().hasValue()).isFalse();
  }
}
