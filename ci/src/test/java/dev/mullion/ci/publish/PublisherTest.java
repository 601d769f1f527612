package dev.mullion.ci.publish;

import static dev.mullion.ci.checkout.Repositories.commit;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.ci.checkout.Git;
import dev.mullion.ci.checkout.Repositories;
import dev.mullion.reports.Failure;
import dev.mullion.reports.runs.RunFile;
import dev.mullion.reports.runs.StoredRun;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PublisherTest {
  private static final String RESULTS =
      """
      [{"benchmark": "a.Cut.slice", "mode": "avgt", "threads": 1, "forks": 2, "jvmArgs": [%s],
        "primaryMetric": {"score": 5, "scoreUnit": "ns/op", "rawData": [[4], [6]]}}]
      """;

  @TempDir Path temp;
  private Git remote;
  private Checkout user;
  private final List<String> notices = new ArrayList<>();

  @BeforeEach
  void makeABareRemote() throws IOException {
    remote = new Git(Files.createDirectory(temp.resolve("remote.git")));
    remote.run("init", "--bare");
    remote.run("config", "receive.denyNonFastForwards", "true");
    user = checkout("user");
  }

  private Checkout checkout(String name) throws IOException {
    Git git = Repositories.create(temp.resolve(name));
    git.run("remote", "add", "origin", "../remote.git");
    commit(git, ".gitignore", ".mullion/\n# " + name);
    return new Checkout(git.folder());
  }

  private static StoredRun addRun(Checkout checkout) throws IOException {
    try (var draft = checkout.store().begin()) {
      Files.writeString(draft.file(RunFile.JMH), RESULTS.formatted(""));
      return draft.commit(checkout.record("bench", "quick", null));
    }
  }

  private String publish(Checkout checkout) throws IOException {
    return publish(checkout, notices::add);
  }

  private static String publish(Checkout checkout, Consumer<String> notices) throws IOException {
    return new Publisher(new PagesBranch(checkout.git(), "origin"), notices)
        .publish(checkout.store());
  }

  private List<String> publishedRuns() {
    return remote.run("ls-tree", "--name-only", "gh-pages:runs").lines().toList();
  }

  private static void damage(Checkout checkout) throws IOException {
    Path folder = Files.createDirectories(checkout.store().folder().resolve("cut-off"));
    Files.writeString(folder.resolve("run.json"), "{\"format\": 1, ");
  }

  @Test
  void itPublishesRunsAndSiteAndLeavesWorkTreeIndexAndBranchesAlone() throws IOException {
    StoredRun run = addRun(user);
    Files.writeString(user.root().resolve("staged"), "work in progress");
    user.git().run("add", "staged");
    byte[] index = Files.readAllBytes(user.root().resolve(".git/index"));
    String branches = user.git().run("branch", "-v");

    assertThat(publish(user)).isEqualTo("Published 1 new run to origin/gh-pages.");

    assertThat(publishedRuns()).containsExactly(run.id());
    assertThat(remote.run("ls-tree", "--name-only", "gh-pages").lines())
        .contains("index.html", ".nojekyll")
        .doesNotContain("staged", ".gitignore");
    assertThat(user.root().resolve(".git/index")).hasBinaryContent(index);
    assertThat(user.git().run("branch", "-v")).isEqualTo(branches);
    assertThat(user.git().run("status", "--porcelain")).isEqualTo("A  staged");
    assertThat(publish(user)).isEqualTo("origin/gh-pages is up to date.");
  }

  @Test
  void aPublisherThatLosesARaceLandsOnTopOfTheWinner() throws IOException {
    Checkout rival = checkout("rival");
    StoredRun theirs = addRun(rival);
    StoredRun ours = addRun(user);
    // The notice about this run comes after the branch was read, and before the push.
    Files.writeString(addRun(user).folder().resolve("jmh.json"), "[{");

    publish(
        user,
        notice -> {
          notices.add(notice);
          try {
            publish(rival, _ -> {});
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });

    assertThat(notices).anyMatch(notice -> notice.startsWith("Someone else has just published"));
    assertThat(publishedRuns()).containsExactlyInAnyOrder(theirs.id(), ours.id());
    assertThat(remote.run("rev-list", "--count", "gh-pages")).isEqualTo("2");
    assertThat(
            remote.run(
                "grep", "-h", "-F", "-e", theirs.id(), "-e", ours.id(), "gh-pages", "--", "*.html"))
        .contains(theirs.id(), ours.id());
  }

  @Test
  void whatIsOnTheBranchStaysEvenIfThisReleaseCannotReadIt() throws IOException {
    Git other = checkout("other").git();
    commit(other, "runs/future/run.json", "{\"format\": 2}\r\n");
    commit(other, "CNAME", "example.org");
    other.run("push", "origin", "main:gh-pages");
    String future = remote.run("rev-parse", "gh-pages:runs/future");
    StoredRun deleted = addRun(user);
    user.git().run("config", "core.autocrlf", "input");
    publish(user);
    FileUtils.deleteDirectory(deleted.folder().toFile());
    StoredRun kept = addRun(user);
    damage(user);

    publish(user);

    assertThat(publishedRuns()).containsExactlyInAnyOrder("future", deleted.id(), kept.id());
    assertThat(remote.run("rev-parse", "gh-pages:runs/future")).isEqualTo(future);
    assertThat(remote.run("show", "gh-pages:CNAME")).isEqualTo("example.org");
    assertThat(String.join("\n", notices)).contains("Skipped future", "Skipped cut-off");
  }

  @Test
  void secretsAndHomeDirectoriesNeverReachTheRemote() throws IOException {
    Files.writeString(
        addRun(user).folder().resolve("jmh.json"),
        RESULTS.formatted("\"-Ddb.password=hunter2\", \"-Dcache=/home/someone/x\", \"-Xmx1g\""));
    publish(user);
    assertThat(remote.attempt("grep", "Xmx1g", "gh-pages")).isPresent();
    assertThat(remote.attempt("grep", "-e", "hunter2", "-e", "home/someone", "gh-pages")).isEmpty();
  }

  @Test
  void aRunWithThePublishedNameOfAnotherIsNotPassedOver() throws IOException {
    Checkout rival = checkout("rival");
    Files.move(addRun(rival).folder(), rival.store().folder().resolve("arm"));
    publish(rival);
    Path ours = Files.move(addRun(user).folder(), user.store().folder().resolve("arm"));

    assertThatThrownBy(() -> publish(user)).hasMessageContaining("different run named arm");

    Files.move(ours, ours.resolveSibling("arm-2"));
    publish(user);
    assertThat(publishedRuns()).containsExactlyInAnyOrder("arm", "arm-2");
  }

  @Test
  void anotherSiteOnTheBranchIsNotReplaced() throws IOException {
    addRun(user);
    String docs = commit(user.git(), "index.html", "The docs");
    user.git().run("push", "origin", "main:gh-pages");
    assertThatThrownBy(() -> publish(user)).hasMessageContaining("holds another site");
    assertThat(remote.run("rev-parse", "gh-pages")).isEqualTo(docs);
  }

  @Test
  void eachReasonForNotPublishingIsNamed() throws IOException {
    assertThatThrownBy(() -> new PagesBranch(user.git(), "upstream"))
        .hasMessageContaining("no git remote 'upstream'");
    assertThatThrownBy(() -> publish(user)).hasMessageContaining("no run to publish");

    addRun(user);
    remote.run("config", "receive.hideRefs", "refs/heads/gh-pages");
    assertThatThrownBy(() -> publish(user))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll("Cannot push to origin/gh-pages", "hidden ref");

    user.git().run("remote", "set-url", "origin", "../gone.git");
    assertThatThrownBy(() -> publish(user)).hasMessageContainingAll("Cannot reach", "gone.git");
  }
}
