package dev.mullion.ci.checkout;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.mullion.ci.process.Child;
import dev.mullion.ci.process.TempFolder;
import dev.mullion.reports.Failure;
import dev.mullion.reports.runs.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Git, run in one folder. Nothing here changes that folder's work tree, index or branches. */
public record Git(Path folder) {
  /** Finds the line of git's output that says why it failed. */
  public static final String COMPLAINT = "rejected|fatal:|error:|Permission";

  /** Overrides what the user chose for their own work tree, so that all files are as committed. */
  private static final List<String> AS_COMMITTED =
      List.of(
          "core.autocrlf=false",
          "core.symlinks=false",
          "core.sparseCheckout=false",
          "core.splitIndex=false",
          "core.fsmonitor=false",
          "submodule.recurse=false");

  /** Git sets these for hooks, where they would turn every command on the user's repository. */
  private static final List<String> REDIRECTIONS =
      List.of("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX");

  /** A git command in this folder, for callers that need more than {@link #run}. */
  public Child command(String... arguments) {
    return Child.of("git", "-C", folder.toString())
        .args(arguments)
        .withoutEnv(REDIRECTIONS)
        .env("LC_ALL", "C")
        // Without this, "git status" rewrites the index.
        .env("GIT_OPTIONAL_LOCKS", "0");
  }

  /** Returns the command's stripped output, or throws a {@link Failure} with git's own reason. */
  @CanIgnoreReturnValue
  public String run(String... arguments) {
    return output(command(arguments), "git " + arguments[0] + " failed");
  }

  /** As {@link #run}, for a command made by {@link #command}. */
  @CanIgnoreReturnValue
  public static String output(Child command, String failure) {
    var out = new StringBuilder();
    Child.Result result = command.capture(out);
    if (!result.succeeded()) {
      throw new Failure(failure + ": " + result.reason(COMPLAINT));
    }
    return out.toString().strip();
  }

  /** Returns the command's stripped output, or empty if it failed. */
  public Optional<String> attempt(String... arguments) {
    var out = new StringBuilder();
    return command(arguments).capture(out).succeeded()
        ? Optional.of(out.toString().strip())
        : Optional.empty();
  }

  /** The full hash of the commit that a revision names. */
  public Optional<String> resolve(String revision) {
    // In two steps, because ":/text" would take a suffix as part of its text.
    return attempt("rev-parse", "--verify", "--quiet", "--end-of-options", revision)
        .filter(hash -> hash.matches("\\p{XDigit}+"))
        .flatMap(hash -> attempt("rev-parse", "--verify", "--quiet", hash + "^{commit}"));
  }

  /** The best common ancestor of two commits. */
  public Optional<String> mergeBase(String commit, String other) {
    return attempt("merge-base", "--end-of-options", commit, other);
  }

  /** Describes a commit as it was committed. */
  public Source source(String commit) {
    return source(commit, false);
  }

  /** Describes the work tree. Empty if this folder is not the top of a repository with a commit. */
  public Optional<Source> workTree() {
    return attempt("rev-parse", "--show-prefix")
        .filter(String::isEmpty)
        .flatMap(_ -> resolve("HEAD"))
        .map(head -> source(head, !run("status", "--porcelain", "-unormal").isEmpty()));
  }

  /** Writes a commit's files into a folder. This repository keeps no trace of it. */
  public void checkOut(String commit, Path target) {
    try (var scratch = TempFolder.create("index")) {
      Files.createDirectories(target);
      runOn(scratch.resolve("index"), target, "read-tree", "--reset", "-u", commit);
    } catch (IOException e) {
      throw Failure.of("Cannot check out " + commit + " in " + target, e);
    }
  }

  /** As {@link #run}, on an index and a work tree that are not the user's. */
  @CanIgnoreReturnValue
  public String runOn(Path index, Path workTree, String... arguments) {
    Child command = command("--work-tree=" + workTree.toAbsolutePath());
    AS_COMMITTED.forEach(setting -> command.args("-c", setting));
    command.args(arguments).env("GIT_INDEX_FILE", index.toString());
    return output(command, "git " + arguments[0] + " failed");
  }

  private Source source(String commit, boolean dirty) {
    List<String> fields =
        run("log", "-1", "--no-show-signature", "--format=%H%n%ct%n%s", commit, "--")
            .lines()
            .toList();
    String subject = fields.size() > 2 ? fields.get(2) : "";
    return new Source(
        fields.get(0), dirty, subject, Instant.ofEpochSecond(Long.parseLong(fields.get(1))));
  }
}
