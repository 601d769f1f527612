package dev.mullion.reports.runs;

import static dev.mullion.reports.site.MadeUpRuns.ARM;
import static dev.mullion.reports.site.MadeUpRuns.X86;
import static dev.mullion.reports.site.MadeUpRuns.commit;
import static dev.mullion.reports.site.MadeUpRuns.record;
import static dev.mullion.reports.site.MadeUpRuns.store;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.reports.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunStoreTest {
  private static final Map<RunFile, ?> FILES = Map.of(RunFile.COUNTS, List.of());

  @TempDir Path temp;
  RunStore store;

  @BeforeEach
  void open() {
    store = new RunStore(temp.resolve(RunStore.FOLDER));
  }

  @Test
  void aSkippedFoldersNameCannotActOnTheTerminal() {
    assertThat(new RunStore.Skipped("a\033[2J\nb", "it is damaged").message())
        .isEqualTo("Skipped a\\u001b[2J\\nb: it is damaged");
  }

  @Test
  void aRunIsFoundByItsIdOrItsFolderWithTheRecordThatWasStored() {
    StoredRun run = store(store, record(1), FILES);

    assertThat(run.record()).isEqualTo(record(1));
    assertThat(run.id()).startsWith("20270101-010000-c000001-run-");
    assertThat(run.file(RunFile.COUNTS)).contains(run.folder().resolve("counts.json"));
    assertThat(run.file(RunFile.JMH)).isEmpty();
    assertThat(store.find(run.id())).contains(run);
    assertThat(store.find(run.folder().toString())).contains(run);
    assertThat(store.find("main")).isEmpty();
  }

  @Test
  void aRunIsInvisibleUntilCommittedAndAnAbandonedOneLeavesNothing() throws IOException {
    try (Draft draft = store.begin()) {
      Files.writeString(draft.file(RunFile.JMH), "[");
      assertThat(store.list()).isEqualTo(new RunStore.Listing(List.of(), List.of()));
    }
    assertThat(store.folder()).isEmptyDirectory();
  }

  @Test
  void runsWithOneRecordThatAreStoredAtOnceAreAllKept() {
    IntStream.range(0, 8)
        .parallel()
        .forEach(i -> store(store, record(1), Map.of(RunFile.COUNTS, List.of(i))));

    assertThat(store.list().runs()).hasSize(8);
  }

  @Test
  void aFolderCopiedInUnderAnyNameIsARun() throws IOException {
    StoredRun elsewhere = store(new RunStore(temp.resolve("laptop")), record(1), FILES);
    StoredRun own = store(store, record(2), FILES);
    Files.move(elsewhere.folder(), store.folder().resolve("from my laptop"));

    assertThat(store.list().runs())
        .extracting(StoredRun::id)
        .containsExactly("from my laptop", own.id());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (?s).*              |                  | has no format version
          (?s)"machine".*     |                  | the JSON is cut off
          "cpu"               | "gpu"            | cpu is missing
          "shard" : null      | "shard" : "3/2"  | is not of the form I/N
          counts.json         | jmh.json         | jmh.json is missing
          counts.json         | ../../secret.txt | is not a plain file of this run
          "format" : 1        | "format" : 2     | it has format 2
          """)
  void aRunThatCannotBeReadIsNamedSkippedAndLeftAsItIs(String old, String edit, String reason)
      throws IOException {
    StoredRun good = store(store, record(1), FILES);
    StoredRun bad = store(store, record(2), FILES);
    Files.writeString(temp.resolve("secret.txt"), "");
    Path manifest = bad.folder().resolve("run.json");
    String edited = Files.readString(manifest).replaceFirst(old, edit == null ? "" : edit);
    Files.writeString(manifest, edited);

    RunStore.Listing listing = store.list();

    assertThat(listing.runs()).containsExactly(good);
    assertThat(listing.skipped())
        .singleElement()
        .satisfies(it -> assertThat(it.message()).contains(bad.id(), reason));
    assertThatThrownBy(() -> store.find(bad.id()))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll(bad.id(), reason);
    assertThat(manifest).hasContent(edited);
  }

  @Test
  void aLinkInPlaceOfAFileIsRefused() throws IOException {
    Path file = store(store, record(1), FILES).folder().resolve("counts.json");
    Files.createSymbolicLink(file, Files.move(file, temp.resolve("private.json")));

    assertThat(store.list().runs()).isEmpty();
  }

  @Test
  void theCopyToPublishIsAWholeRunWithoutSecretsOrSerialisedObjects() throws IOException {
    StoredRun run;
    try (Draft draft = store.begin()) {
      Files.writeString(draft.file(RunFile.JCSTRESS), "/home/ada");
      Files.writeString(draft.file(RunFile.JMH), "[\"-Dtoken=abc\"]");
      Files.writeString(draft.file(RunFile.PROFILES).resolve("a.html"), "/home/ada/lib.so");
      run = draft.commit(record(1));
    }
    assertThat(run.folder().resolve("jmh.json")).content().doesNotContain("abc");
    Files.writeString(run.folder().resolve("jmh.json"), "[\"\\/home\\/ada\", \"-Dtoken=abc\"]");

    run.copyRedactedTo(temp.resolve("public"));

    StoredRun copy = StoredRun.open(temp.resolve("public"));
    assertThat(copy.record()).isEqualTo(run.record());
    assertThat(copy.files()).containsExactly("jmh.json", "profiles/a.html");
    assertThat(copy.folder().resolve("jcstress.bin.gz")).doesNotExist();
    assertThat(copy.folder().resolve("jmh.json")).content().contains("\"~\"", "-Dtoken=***");
    assertThat(copy.profiles().getFirst()).hasContent("~/lib.so");
  }

  @Test
  void onlyShardsOfOneCommitCpuAndJdkMergeAndARepeatedShardStartsAfresh() {
    Machine otherJdk = new Machine(X86.cpu(), 2, "Linux", "amd64", "JDK 26");
    Machine otherKernel = new Machine(X86.cpu(), 2, "Linux 7", "amd64", X86.jdk());
    List.of(
            record(1, commit(1), X86, "1/3"),
            record(2, commit(1), ARM, "2/3"),
            record(3, commit(2), X86, "2/3"),
            record(4, commit(1), otherJdk, "2/3"),
            record(5, commit(1), otherKernel, "3/3"),
            record(6, commit(1), X86, "1/3"),
            record(7, commit(1), X86, null),
            record(8, commit(1), X86, null))
        .forEach(record -> store(store, record, FILES));

    List<Shards> groups = Shards.group(store.list().runs());

    assertThat(groups).extracting(it -> it.parts().size()).containsExactly(2, 1, 1, 1, 1, 1, 1);
    assertThat(groups.getFirst().missing()).containsExactly(2);
    assertThat(groups.getLast().missing()).isEmpty();
  }
}
