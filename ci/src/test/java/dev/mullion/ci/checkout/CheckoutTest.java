package dev.mullion.ci.checkout;

import static dev.mullion.ci.checkout.Repositories.commit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.ci.cli.Shard;
import dev.mullion.reports.runs.RunRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckoutTest {
  @TempDir Path root;
  @TempDir Path elsewhere;

  private Path write(String file) throws IOException {
    Files.createDirectories(root.resolve(file).getParent());
    return Files.writeString(root.resolve(file), "");
  }

  private void pretendAllIsBuilt() throws IOException {
    write(Jar.JCSTRESS.path());
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.toList()) {
        Files.setLastModifiedTime(path, FileTime.fromMillis(1_000_000));
      }
    }
  }

  @Test
  void aJarIsStaleWhenMissingOrWhenOneOfItsSourcesIsEditedOrDeleted() throws IOException {
    var checkout = new Checkout(root);
    Path source = write("buffer-impl/src/main/A.java");
    assertThat(checkout.isStale(Jar.JCSTRESS)).isTrue();

    pretendAllIsBuilt();
    write("microbench/src/main/B.java");
    write("stress/src/test/C.java");
    assertThat(checkout.isStale(Jar.JCSTRESS)).isFalse();

    Files.writeString(source, "edited");
    assertThat(checkout.isStale(Jar.JCSTRESS)).isTrue();

    pretendAllIsBuilt();
    Files.delete(source);
    assertThat(checkout.isStale(Jar.JCSTRESS)).isTrue();
  }

  @Test
  void theRecordNamesTheCommitAndCountsAnUntrackedFileAsDirty() throws IOException {
    String head = commit(Repositories.create(root), "a", "1");
    RunRecord clean = new Checkout(root).record("stress", "quick", new Shard(1, 2));
    assertThat(clean.source().commit()).isEqualTo(head);
    assertThat(clean.source().subject()).isEqualTo("Write a");
    assertThat(clean.source().dirty()).isFalse();
    assertThat(clean.shard()).isEqualTo("1/2");

    write("New.java");
    assertThat(new Checkout(root).record("stress", "quick", null).source().dirty()).isTrue();
  }

  @Test
  void sourcesUnpackedInsideAnotherRepositoryDoNotTakeItsCommit() throws IOException {
    commit(Repositories.create(root), "vendor/a", "1");
    assertThat(new Checkout(root.resolve("vendor")).record("run", "quick", null).source()).isNull();
  }

  @Test
  void onlyCommitsResolve() throws IOException {
    Git git = Repositories.create(root);
    String head = commit(git, "a", "1");
    git.run("tag", "--no-sign", "-m", "One", "v1");
    assertThat(Stream.of("main", "v1", ":/Write").map(git::resolve))
        .allSatisfy(commit -> assertThat(commit).contains(head));
    assertThat(
            Stream.of("nope", "--all", "HEAD:a", "^HEAD", "").flatMap(r -> git.resolve(r).stream()))
        .isEmpty();
  }

  @Test
  void checkingOutACommitLeavesTheWorkTreeAndIndexAlone() throws IOException {
    Git git = Repositories.create(root);
    String first = commit(git, "deep/a", "old\n");
    commit(git, "deep/a", "new\n");
    git.run("sparse-checkout", "set", "other");
    byte[] index = Files.readAllBytes(root.resolve(".git/index"));

    git.checkOut(first, elsewhere);

    assertThat(elsewhere.resolve("deep/a")).hasContent("old");
    assertThat(root.resolve("deep")).doesNotExist();
    assertThat(root.resolve(".git/index")).hasBinaryContent(index);
  }

  @Test
  void theCpuIsLscpusModelNameAndNotTheBiosOne() {
    assertThat(ThisMachine.modelName("  BIOS Model name: pc\n  Model name:   Neoverse-N2\n"))
        .contains("Neoverse-N2");
    assertThat(ThisMachine.modelName("Model name:   -\n")).isEmpty();
  }
}
