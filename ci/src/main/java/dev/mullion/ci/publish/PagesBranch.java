package dev.mullion.ci.publish;

import dev.mullion.ci.checkout.Git;
import dev.mullion.ci.process.Child;
import dev.mullion.ci.process.TempFolder;
import dev.mullion.reports.Failure;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A remote's gh-pages branch. Git runs in the user's repository, where the remote's address and
 * credentials are, but on an index and a work tree of its own.
 */
final class PagesBranch {
  private static final String REF = "refs/heads/gh-pages";

  private final Git git;
  private final String remote;

  PagesBranch(Git git, String remote) {
    if (git.run("remote").lines().noneMatch(remote::equals)) {
      throw new Failure(
          "There is no git remote '%s'. Add it with 'git remote add', or name another with --remote."
              .formatted(remote));
    }
    this.git = git;
    this.remote = remote;
  }

  /** The commit that the branch is at now, or null if there is no such branch. */
  @Nullable String tip() {
    return Git.output(git.command("ls-remote", "--", remote, REF), "Cannot reach " + remote)
        .lines()
        .map(line -> line.split("\t", 2))
        .filter(hashAndRef -> hashAndRef[1].equals(REF))
        .map(hashAndRef -> hashAndRef[0])
        .findFirst()
        .orElse(null);
  }

  void checkOut(String tip, Path folder) {
    Child.Result fetch =
        git.command("fetch", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head")
            .args("--no-auto-gc", "--", remote, REF)
            .run();
    // A second publisher in this checkout may hold the tracking ref. Only the commit matters.
    if (git.resolve(tip).isEmpty()) {
      throw new Failure("Cannot fetch " + this + ": " + fetch.reason(Git.COMPLAINT));
    }
    git.checkOut(tip, folder);
  }

  /**
   * Commits the folder's files over those of {@code parent}. No deletion is staged, so no commit
   * can drop a run. Empty if nothing differs.
   */
  Optional<String> commit(@Nullable String parent, Path folder, String message) {
    String tree;
    try (var scratch = TempFolder.create("index")) {
      Path index = scratch.resolve("index");
      git.runOn(index, folder, "read-tree", parent == null ? "--empty" : parent);
      git.runOn(index, folder, "add", "--force", "--ignore-removal", ":/");
      tree = git.runOn(index, folder, "write-tree");
    }
    Child commit = git.command("commit-tree", "-m", message, tree);
    if (parent != null) {
      if (tree.equals(git.run("rev-parse", parent + "^{tree}"))) {
        return Optional.empty();
      }
      commit.args("-p", parent);
    }
    // A CI machine usually has no identity.
    if (git.attempt("var", "GIT_COMMITTER_IDENT").isEmpty()) {
      commit.env("GIT_AUTHOR_NAME", "Mullion").env("GIT_AUTHOR_EMAIL", "mullion@localhost");
      commit.env("GIT_COMMITTER_NAME", "Mullion").env("GIT_COMMITTER_EMAIL", "mullion@localhost");
    }
    return Optional.of(Git.output(commit, "Cannot commit the site"));
  }

  /** Pushes without force, so the remote refuses if the branch has moved. */
  Child.Result push(String commit) {
    return git.command("push", "--no-follow-tags", "--recurse-submodules=no")
        .args("--", remote, commit + ":" + REF)
        .run();
  }

  @Override
  public String toString() {
    return remote + "/gh-pages";
  }
}
