package dev.mullion.reports.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mullion.reports.jmh.ResultKey;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * A comparison as one page that needs no other file and no network.
 *
 * @param comparison what to show
 * @param gate null unless one was asked for
 * @param flameGraphs differential flame graphs, each a whole page
 */
public record HtmlReport(
    Comparison comparison, @Nullable Gate gate, Map<ResultKey, String> flameGraphs) {
  public String render() {
    var page = new StringOutput();
    TemplateEngine.createPrecompiled(ContentType.Html).render("compare/page.jte", this, page);
    return page.toString();
  }

  /** A style sheet or a script of ours, to be written into the page. */
  public static String asset(String name) {
    try {
      return IOUtils.resourceToString("/dev/mullion/reports/" + name, UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
