package dev.mullion.ci.publish;

import dev.mullion.ci.checkout.Git;
import dev.mullion.ci.process.Child;
import dev.mullion.ci.process.TempFolder;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Units;
import dev.mullion.reports.runs.RunStore;
import dev.mullion.reports.runs.StoredRun;
import dev.mullion.reports.site.Site;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * Adds local runs to the published ones, and renders the site from them all. A publisher that loses
 * a race starts again from the winner's commit, so the site is never merged, and shows both.
 */
final class Publisher {
  private static final String RUNS = "runs";

  /** Each lost race is another publisher's win, so this many can start at once. */
  private static final int ATTEMPTS = 30;

  private final PagesBranch branch;
  private final Consumer<String> notices;
  private final Set<String> said = new HashSet<>();

  Publisher(PagesBranch branch, Consumer<String> notices) {
    this.branch = branch;
    this.notices = notices;
  }

  /** Returns a sentence that says what was published. */
  String publish(RunStore store) throws IOException {
    RunStore.Listing local = store.list();
    local.skipped().forEach(skipped -> sayOnce(skipped.message()));
    if (local.runs().isEmpty()) {
      throw new Failure(
          "There is no run to publish in " + store.folder() + ". Make one with './mullion run'.");
    }
    String tip = branch.tip();
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      String news;
      Optional<String> commit;
      try (var site = TempFolder.create("site")) {
        int added = assemble(tip, local.runs(), site.path());
        news = added == 0 ? "the site" : Units.counted(added, "new run");
        commit = branch.commit(tip, site.path(), "Publish " + news);
      }
      if (commit.isEmpty()) {
        return branch + " is up to date.";
      }
      Child.Result push = branch.push(commit.get());
      if (push.succeeded()) {
        return "Published " + news + " to " + branch + ".";
      }
      tip = tipAfterLosing(tip, push);
    }
    throw new Failure(branch + " moved " + ATTEMPTS + " times while publishing. Try again.");
  }

  /** Fills the folder with the branch's next contents, and returns how many runs are new. */
  private int assemble(@Nullable String tip, List<StoredRun> runs, Path site) throws IOException {
    Path published = site.resolve(RUNS);
    if (tip != null) {
      branch.checkOut(tip, site);
      if (Files.exists(site.resolve("index.html")) && !Files.isDirectory(published)) {
        throw new Failure(
            branch + " holds another site, which this would replace. Name another --remote.");
      }
    }
    int added = 0;
    for (StoredRun run : runs) {
      Path target = published.resolve(run.id());
      if (Files.exists(target)) {
        requireSame(run, target);
      } else if (copy(run, target)) {
        added++;
      }
    }
    Site.render(new RunStore(published), site).skipped().forEach(run -> sayOnce(run.message()));
    // Tells GitHub Pages to serve the files as they are.
    Files.writeString(site.resolve(".nojekyll"), "");
    return added;
  }

  /** A folder that was copied in may have any name, also that of another run on the branch. */
  private void requireSame(StoredRun run, Path published) {
    if (RunStore.list(List.of(published)).runs().stream()
        .anyMatch(other -> !other.record().equals(run.record()))) {
      throw new Failure(
          "%s has a different run named %s. Rename %s, and publish again."
              .formatted(branch, run.id(), run.folder()));
    }
  }

  private boolean copy(StoredRun run, Path target) throws IOException {
    try {
      run.copyRedactedTo(target);
      return true;
    } catch (Failure e) {
      FileUtils.deleteDirectory(target.toFile());
      sayOnce(new RunStore.Skipped(run.id(), String.valueOf(e.getMessage())).message());
      return false;
    }
  }

  /** A refused push was a lost race only if the branch has moved. */
  private @Nullable String tipAfterLosing(@Nullable String tip, Child.Result push) {
    // Lets the winner's push finish, and spreads out the losers.
    LockSupport.parkNanos(
        Duration.ofMillis(ThreadLocalRandom.current().nextInt(200, 500)).toNanos());
    String moved = branch.tip();
    if (Objects.equals(moved, tip)) {
      throw new Failure("Cannot push to " + branch + ": " + push.reason(Git.COMPLAINT));
    }
    sayOnce("Someone else has just published. Adding to their commit.");
    return moved;
  }

  private void sayOnce(String notice) {
    if (said.add(notice)) {
      notices.accept(notice);
    }
  }
}
