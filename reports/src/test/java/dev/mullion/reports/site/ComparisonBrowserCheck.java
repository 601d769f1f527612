package dev.mullion.reports.site;

import static dev.mullion.reports.jmh.Fixtures.key;
import static dev.mullion.reports.jmh.Fixtures.timed;
import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.reports.compare.Comparison;
import dev.mullion.reports.compare.HtmlReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** Drives the page that {@code compare --html} writes. */
class ComparisonBrowserCheck {
  private static final String NAMES =
      "[...document.querySelectorAll('tbody:not([hidden])')].map(it => it.dataset.name).join()";

  @Test
  void theComparisonFiltersSortsAndOpensItsForks(@TempDir Path folder) throws IOException {
    Comparison comparison =
        Comparison.of(
            List.of(timed("add", 900, 901), timed("clear", 50, 50), timed("total", 7, 7)),
            List.of(timed("add", 400, 401), timed("total", 12, 13), timed("view", 3, 3)));
    String page = new HtmlReport(comparison, null, Map.of(key("add"), "<p>flames")).render();
    String url = Files.writeString(folder.resolve("page.html"), page).toUri().toString();
    try (var browser = new Browser(390)) {
      browser.open(url);
      assertThat((Long) browser.evaluate("document.documentElement.scrollWidth"))
          .isLessThanOrEqualTo(390);

      browser.find("[data-sort=base] button").click();
      assertThat(browser.evaluate(NAMES)).isEqualTo("Cart.total,Cart.clear,Cart.add,Cart.view");
      browser.find("[data-sort=base] button").click();
      assertThat(browser.evaluate(NAMES)).isEqualTo("Cart.add,Cart.clear,Cart.total,Cart.view");

      browser.find("tbody button").sendKeys(Keys.ENTER);
      assertThat(browser.find(".forks").getText()).contains("900 ns, 901 ns");
      assertThat(browser.find("iframe").getDomProperty("srcdoc")).isEqualTo("<p>flames");

      browser.find("input").sendKeys("cart L");
      assertThat(browser.evaluate(NAMES)).isEqualTo("Cart.clear,Cart.total");
      browser.find("select").sendKeys("removed");
      assertThat(browser.evaluate(NAMES)).isEqualTo("Cart.clear");

      assertThat(browser.consoleErrors()).isEmpty();
      assertThat(browser.requests()).filteredOn(it -> !it.startsWith("about:")).containsOnly(url);
    }
  }
}
