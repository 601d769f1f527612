package dev.mullion.ci.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.ci.Mullion;
import dev.mullion.ci.cli.Exit;
import dev.mullion.ci.process.Child;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallgrindTest {
  @TempDir Path folder;

  @Test
  void aCallsCostIsCountedOnceUnderItsCallee() throws IOException {
    Path dump =
        Files.writeString(
            folder.resolve("dump.2"),
            """
            events: Ir
            summary: 1000

            fn=0x0000000014b3b138'2
            0 700
            cfn=malloc
            calls=3 0
            0 100
            0 50

            fn=malloc
            0 40
            fn=_int_malloc
            0 60
            fn=__memcpy_avx_unaligned_erms
            0 150
            totals: 1000
            """);

    assertThat(CallgrindDump.read(dump)).isEqualTo(new Costs(1000, 150, 100));
  }

  @ParameterizedTest
  @CsvSource({
    "10, 6, 1048576",
    "1100, 8, 8192",
    "2200, 14, 4096",
    "11e3, 6, 1024",
    "41e3, 13, 256",
    "1e6, 6, 16",
    "3e7, 3, 4"
  })
  void shortCallsAreRepeatedUntilTheyAreCompiled(double nanos, int batches, int calls) {
    assertThat(Callgrind.Batches.forCallsOf(nanos))
        .isEqualTo(new Callgrind.Batches(batches, calls));
  }

  @Test
  void withoutValgrindCountingExitsWithTheRemedy() throws IOException {
    Files.createSymbolicLink(folder.resolve("sh"), Path.of("/bin/sh"));

    Child.Result result =
        Child.java("-cp", System.getProperty("java.class.path"), Mullion.class.getName())
            .args("bench", "--count")
            .env("PATH", folder.toString())
            .run();

    assertThat(result.exitCode()).isEqualTo(Exit.FAILED);
    assertThat(result.tail()).singleElement().asString().contains("apt-get install valgrind");
  }
}
