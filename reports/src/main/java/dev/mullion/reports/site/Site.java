package dev.mullion.reports.site;

import static java.util.stream.Collectors.toSet;

import dev.mullion.reports.Failure;
import dev.mullion.reports.runs.RunStore;
import dev.mullion.reports.runs.RunStore.Skipped;
import dev.mullion.reports.site.view.Flame;
import dev.mullion.reports.site.view.Frame;
import dev.mullion.reports.site.view.Latest;
import dev.mullion.reports.site.view.Listed;
import dev.mullion.reports.site.view.Page;
import dev.mullion.reports.site.view.Results;
import dev.mullion.reports.site.view.Run;
import dev.mullion.reports.site.view.Sheet;
import dev.mullion.reports.site.view.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/** Writes the site: a page for each run first, then the pages that look across runs. */
public final class Site {
  /**
   * What was written.
   *
   * @param runs how many runs the site shows; shards that merge count as one
   */
  public record Rendered(Path index, int runs, List<Skipped> skipped) {}

  private static final List<Page> PAGES_FOR_FILES =
      List.of(Page.OVERVIEW, Page.HISTORY, Page.SIDE_BY_SIDE, Page.RUNS);

  private final Inputs inputs;
  private final SiteFolder folder;
  private final List<Page> pages;
  private final History history = new History();

  private Site(Inputs inputs, Path out) {
    this.inputs = inputs;
    this.folder = new SiteFolder(out);
    this.pages = inputs.onlyFiles() ? PAGES_FOR_FILES : List.of(Page.values());
  }

  /** Renders a store's runs. It is a {@link Failure} if none of them can be shown. */
  public static Rendered render(RunStore store, Path out) {
    Inputs inputs = new Inputs();
    inputs.add(store.list());
    return new Site(inputs, out).render(store.folder().toString());
  }

  /** Renders JMH result files, folders that are stored runs, and folders that hold stored runs. */
  public static Rendered render(List<Path> paths, Path out) {
    Inputs inputs = new Inputs();
    paths.forEach(inputs::add);
    return new Site(inputs, out).render(paths.size() == 1 ? paths.getFirst().toString() : "them");
  }

  private Rendered render(String where) {
    List<Digest> runs =
        inputs.runs().parallelStream().flatMap(run -> renderOrSkip(run).stream()).toList();
    List<Skipped> skipped = inputs.skipped();
    if (runs.isEmpty()) {
      throw new Failure(
          skipped.isEmpty()
              ? "no stored runs in " + where + "; make one with './mullion run', or name JMH files"
              : "no run in " + where + " can be shown. " + skipped.getFirst().message());
    }
    folder.assets();
    history.write(folder, runs.stream().map(Digest::run).toList());
    renderPages(runs.reversed(), skipped);
    folder.keepOnlyRuns(runs.stream().map(digest -> digest.run().slug()).collect(toSet()));
    return new Rendered(folder.root().resolve(Page.OVERVIEW.file()), runs.size(), skipped);
  }

  private Optional<Digest> renderOrSkip(Inputs.Input input) {
    Supplier<Results> again = () -> input.read().get().orElseThrow(() -> changed(input.id()));
    try {
      return input.read().get().map(it -> Digest.of(renderRun(it), it, again));
    } catch (RuntimeException e) {
      if (e.getCause() instanceof IOException) {
        throw e;
      }
      // Valid JSON may still lack a name or a count. One such run must not cost the whole site.
      inputs.skip(input.id(), "it is damaged: its results cannot be shown (" + e + ")");
      return Optional.empty();
    }
  }

  private Listed renderRun(Results results) {
    Run run = results.run();
    Layout layout = new Layout(results);
    Sheet sheet = layout.sheet();
    Listed listed = new Listed(run, Status.of(results, sheet));
    Frame frame = new Frame(Page.RUNS, "../../", pages);
    folder.render(run.page(), "run", Map.of("frame", frame, "results", results, "sheet", sheet));
    folder.data(run.folder() + SiteFolder.RUN_DATA, RunData.of(results, listed, layout.timings()));
    for (Flame flame : results.flames()) {
      folder.copyRedacted(
          Objects.requireNonNull(results.profiles().get(flame.file())), flame.path());
    }
    history.add(run, layout.timings());
    return listed;
  }

  private static Failure changed(String id) {
    return new Failure("the run " + id + " changed while it was rendered; try again");
  }

  private void renderPages(List<Digest> newestFirst, List<Skipped> skipped) {
    Timeline timeline = new Timeline(newestFirst);
    Latest latest = timeline.latest();
    // Each template names the ones it needs.
    Map<String, Object> parameters = new HashMap<>();
    parameters.put("latest", latest);
    parameters.put("runs", newestFirst.stream().map(Digest::listed).toList());
    parameters.put("skipped", skipped);
    parameters.put("benchmarks", history.benchmarks());
    timeline.changes().ifPresent(changes -> parameters.put("changes", changes));
    for (Page page : pages) {
      parameters.put("frame", new Frame(page, "", pages));
      boolean files = page == Page.OVERVIEW && inputs.onlyFiles();
      folder.render(page.file(), files ? "files" : page.template(), parameters);
    }
    latest
        .headline()
        .ifPresent(sheet -> folder.render("headline.svg", "headline", Map.of("sheet", sheet)));
  }
}
