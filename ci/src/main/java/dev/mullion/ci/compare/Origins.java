package dev.mullion.ci.compare;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Text;
import dev.mullion.reports.runs.RunStore;
import dev.mullion.reports.runs.Shards;
import dev.mullion.reports.runs.Source;
import dev.mullion.reports.runs.StoredRun;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Works out what the user's BASE and HEAD name: a file first, then a stored run, then a revision.
 */
final class Origins {
  private static final String RANGE = "...";
  private static final String WORK_TREE = ".";

  record Pair(Origin base, Origin head) {
    /** Those of one kind, the base first. */
    <T extends Origin> List<T> only(Class<T> kind) {
      return Stream.of(base, head).filter(kind::isInstance).map(kind::cast).toList();
    }

    /** The user's files that the sides are read from. */
    List<Path> files() {
      return Stream.of(base, head)
          .flatMap(
              origin ->
                  switch (origin) {
                    case Origin.ResultFile given -> Stream.of(given.file());
                    case Origin.JmhJar given -> Stream.of(given.jar());
                    case Origin.Run run ->
                        run.shards().parts().stream()
                            .flatMap(part -> part.files().stream().map(part.folder()::resolve));
                    case Origin.Revision _, Origin.WorkTree _ -> Stream.<Path>empty();
                  })
          .toList();
    }

    Failure nothingInCommon() {
      return new Failure(
          base.name()
              + " and "
              + head.name()
              + " have no result in common. Results match on benchmark, mode, threads and"
              + " parameters.");
    }
  }

  private final Optional<Checkout> checkout;
  private final RunStore store;

  Origins(Optional<Checkout> checkout, RunStore store) {
    this.checkout = checkout;
    this.store = store;
  }

  Pair resolve(String base, @Nullable String head) {
    int dots = base.indexOf(RANGE);
    if (dots < 0 || new File(base).exists()) {
      if (head == null) {
        throw new Failure(
            "Give two sides, as in 'compare main .', or a range, as in 'compare main...HEAD'.");
      }
      return new Pair(resolve(base), resolve(head));
    }
    // As in git, an end that is left out is HEAD.
    String left = dots == 0 ? "HEAD" : base.substring(0, dots);
    String right =
        dots + RANGE.length() == base.length() ? "HEAD" : base.substring(dots + RANGE.length());
    String mergeBase =
        checkout(base)
            .git()
            .mergeBase(commit(left), commit(right.equals(WORK_TREE) ? "HEAD" : right))
            .orElseThrow(
                () ->
                    new Failure(
                        left
                            + " and "
                            + right
                            + " have no merge base. In a shallow clone, run 'git fetch"
                            + " --unshallow'."));
    return new Pair(
        revision("merge base with " + left, mergeBase),
        head == null && !right.equals(WORK_TREE)
            ? revision(right, commit(right))
            : resolve(head == null ? right : head));
  }

  private Origin resolve(String name) {
    if (name.equals(WORK_TREE)) {
      return new Origin.WorkTree("work tree", checkout(name));
    }
    // Not only regular files: a shell's <(...) is a pipe.
    var file = new File(name);
    if (file.exists() && !file.isDirectory()) {
      return name.toLowerCase(Locale.ROOT).endsWith(".jar")
          ? new Origin.JmhJar(name, Path.of(name).toAbsolutePath())
          : new Origin.ResultFile(name, Path.of(name));
    }
    return store
        .find(name)
        .<Origin>map(this::withItsShards)
        .orElseGet(() -> revision(name, commit(name)));
  }

  /** Any shard stands for all of its job that lie beside it. */
  private Origin withItsShards(StoredRun run) {
    List<StoredRun> beside =
        run.record().shard() == null
            ? List.of()
            : new RunStore(run.folder().toAbsolutePath().normalize().resolveSibling(""))
                .list()
                .runs();
    Shards shards =
        Shards.group(beside).stream()
            .filter(job -> job.parts().stream().anyMatch(part -> part.id().equals(run.id())))
            .findFirst()
            .orElseGet(() -> new Shards(List.of(run)));
    return new Origin.Run(
        "run "
            + run.id()
            + (shards.count() == 1
                ? ""
                : " (" + shards.parts().size() + " of " + shards.count() + " shards)"),
        shards);
  }

  private Origin revision(String name, String commit) {
    Source source = checkout(name).git().source(commit);
    String described = (source.shortCommit() + " " + Text.shortened(source.subject(), 72)).strip();
    return new Origin.Revision(
        commit.startsWith(name) ? described : name + " (" + described + ")",
        checkout(name),
        source);
  }

  private String commit(String name) {
    return checkout(name)
        .git()
        .resolve(name)
        .orElseThrow(
            () ->
                new Failure(
                    "'"
                        + name
                        + "' is not a file, a stored run or a git revision. Check the name, or"
                        + " fetch it."));
  }

  private Checkout checkout(String name) {
    return checkout.orElseThrow(
        () ->
            new Failure(
                "'"
                    + name
                    + "' is not a file or a stored run. Revisions and '.' work only inside a"
                    + " Mullion checkout."));
  }
}
