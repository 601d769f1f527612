package dev.mullion.reports.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.mullion.reports.Failure;
import dev.mullion.reports.Json;
import dev.mullion.reports.runs.Redaction;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** The folder that a site is written to. Each file is replaced in one step. */
record SiteFolder(Path root) {
  /** A run's data for the browser. It also marks the run's folder as one that the site made. */
  static final String RUN_DATA = "results.js";

  private static final TemplateEngine TEMPLATES =
      TemplateEngine.createPrecompiled(ContentType.Html);
  private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/";

  void render(String file, String template, Map<String, Object> parameters) {
    StringOutput page = new StringOutput();
    TEMPLATES.render("site/" + template + ".jte", parameters, page);
    write(file, page.toString());
  }

  /** Data travels as a script, since a page opened from a file may not fetch. */
  void data(String file, Object value) {
    write(file, "Mullion.receive(" + Json.text(value) + ");\n");
  }

  void copyRedacted(Path page, String file) {
    try {
      write(file, Redaction.apply(new String(Files.readAllBytes(page), UTF_8)));
    } catch (IOException e) {
      throw Failure.of("cannot read " + page, e);
    }
  }

  void assets() {
    for (String name :
        List.of(
            "mullion.css", "site.css", "icon.svg", "site.js", "history.js", "side-by-side.js")) {
      asset(name, name);
    }
    asset(UPLOT + "dist/uPlot.iife.min.js", "uplot.js");
    asset(UPLOT + "dist/uPlot.min.css", "uplot.css");
    asset(UPLOT + "LICENSE", "uplot-license.txt");
  }

  /** Removes the pages of runs that an earlier rendering had and this one has not. */
  void keepOnlyRuns(Set<String> slugs) {
    try (Stream<Path> folders = Files.list(root.resolve("run"))) {
      for (Path folder : folders.toList()) {
        if (!slugs.contains(String.valueOf(folder.getFileName()))
            && Files.exists(folder.resolve(RUN_DATA))) {
          PathUtils.deleteDirectory(folder);
        }
      }
    } catch (IOException e) {
      throw Failure.of("cannot remove old pages from " + root, e);
    }
  }

  private void asset(String resource, String name) {
    try (InputStream in = SiteFolder.class.getResourceAsStream(resource)) {
      write("assets/" + name, new String(Objects.requireNonNull(in).readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw Failure.of("cannot read " + resource, e);
    }
  }

  private void write(String file, String text) {
    Path target = root.resolve(file).toAbsolutePath();
    Path draft = target.resolveSibling("." + UUID.randomUUID());
    try {
      Files.createDirectories(target.resolveSibling(""));
      Files.write(draft, text.getBytes(UTF_8));
      Files.move(draft, target, ATOMIC_MOVE);
    } catch (IOException e) {
      throw Failure.of("cannot write " + root.resolve(file), e);
    }
  }
}
