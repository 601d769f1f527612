package dev.mullion.ci.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.ci.Mullion;
import dev.mullion.ci.cli.Exit;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
  private static final String CSV =
      """
      "Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%)","Unit"
      "shop.Cart.add","avgt",1,5,15100,20,"ns/op"
      """;

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path temp;

  private int report(Path file, Path site) {
    return Mullion.commandLine()
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute("report", file.toString(), "--out", site.toString());
  }

  @Test
  void aJmhFileBecomesASiteWhoseAddressIsPrinted() throws IOException {
    Path file = Files.writeString(temp.resolve("result.csv"), CSV);

    assertThat(report(file, temp.resolve("site"))).isEqualTo(Exit.OK);

    Path index = temp.resolve("site/index.html");
    assertThat(out.toString()).contains("Rendered 1 run: " + index.toUri());
    assertThat(Files.readString(index)).contains("15.1 µs");
  }

  @Test
  void aFileThatIsMissingIsOneLineAndWritesNothing() {
    assertThat(report(temp.resolve("gone.json"), temp.resolve("site"))).isEqualTo(Exit.FAILED);

    assertThat(err.toString()).hasLineCount(1).contains("gone.json", "no such file");
    assertThat(temp).isEmptyDirectory();
  }

  @Test
  void anOutputThatIsNoFolderIsOneLineAndIsKept() throws IOException {
    Path file = Files.writeString(temp.resolve("result.csv"), CSV);

    assertThat(report(file, file)).isEqualTo(Exit.FAILED);

    assertThat(err.toString()).hasLineCount(1).contains("cannot write", "result.csv");
    assertThat(file).hasContent(CSV);
  }

  @Test
  void aFolderWithOnlyANewerRunSaysSo() throws IOException {
    Path run = Files.createDirectories(temp.resolve("runs/next"));
    Files.writeString(run.resolve("run.json"), "{\"format\": 2}");

    assertThat(report(run.getParent(), temp.resolve("site"))).isEqualTo(Exit.FAILED);

    assertThat(err.toString()).hasLineCount(1).contains("next", "format 2", "left intact");
  }
}
