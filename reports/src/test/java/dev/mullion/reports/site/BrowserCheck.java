package dev.mullion.reports.site;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import dev.mullion.reports.site.view.Page;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/**
 * Uses a site as a reader would: the one in {@code -Dsite=DIR}, which must have a benchmark, or
 * else that of the stored fixture. Only {@code -Pbrowser} runs this.
 */
class BrowserCheck {
  private static final String PREFIX = "/some/prefix/";

  private static Path site;

  private Browser browser;
  private String root;

  @BeforeAll
  static void findSite(@TempDir Path temp) {
    String given = System.getProperty("site");
    if (given == null) {
      Site.render(FormatOneTest.FIXTURE, temp);
      site = temp;
    } else {
      // Tests run in the module; a relative path is meant from the top of the checkout.
      site = Path.of("..").resolve(given).toAbsolutePath().normalize();
    }
    assertThat(site.resolve("index.html")).exists();
  }

  @Test
  void theSiteWorksFromAFileOnADesktop() throws IOException {
    use(site.toUri().toString(), 1280);
  }

  @Test
  void theSiteWorksUnderAPrefixOnAPhone() throws IOException {
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
    server.createContext(PREFIX, SimpleFileServer.createFileHandler(site));
    server.start();
    try {
      use("http://127.0.0.1:" + server.getAddress().getPort() + PREFIX, 390);
    } finally {
      server.stop(0);
    }
  }

  private void use(String url, int width) throws IOException {
    root = url;
    try (Browser opened = new Browser(width)) {
      browser = opened;
      everyPageOpensAndFits(width);
      barsAreDrawnAndTheFilterNarrowsThem();
      aBenchmarksNameLeadsToItsDrawnHistory();
      pickedRunsComeBackFromTheirLink();
      theKeyboardReachesTheContentAndTheThemeChanges();
      assertThat(browser.consoleErrors()).isEmpty();
      assertThat(browser.requests()).isNotEmpty().allSatisfy(it -> assertThat(it).startsWith(root));
    }
  }

  private void everyPageOpensAndFits(int width) {
    browser.open(root + Page.RUNS.file());
    List<String> pages = new ArrayList<>();
    for (WebElement link : browser.find("nav").findElements(By.tagName("a"))) {
      pages.add(link.getDomProperty("href"));
    }
    pages.add(browser.find("tbody th a").getDomProperty("href"));
    for (String page : pages) {
      browser.open(page);
      assertThat(browser.find("h1").getText()).as(page).isNotBlank();
      browser.evaluate("document.querySelectorAll('details').forEach(it => it.open = true)");
      assertThat((Long) browser.evaluate("document.documentElement.scrollWidth"))
          .as("the width of " + page)
          .isLessThanOrEqualTo(width);
    }
  }

  private void barsAreDrawnAndTheFilterNarrowsThem() {
    browser.open(root + Page.OVERVIEW.file());
    assertThat(browser.find("svg.bar rect").getRect().getWidth()).isPositive();
    if (browser.countVisible("#filter") == 0) {
      browser.find("nav a[href='" + Page.BENCHMARKS.file() + "']").click();
    }
    WebElement filter = browser.find("#filter");
    long all = browser.countVisible(".chart");
    WebElement first = browser.find(".chart h3");

    filter.sendKeys(first.getText());
    assertThat(first.isDisplayed()).isTrue();
    filter.sendKeys(" no-such-word");
    assertThat(browser.countVisible(".chart")).isZero();
    assertThat(browser.find("#shown").getText()).isEqualTo("0 of " + all + " shown");
    filter.sendKeys(Keys.ESCAPE);
    assertThat(browser.countVisible(".chart")).isEqualTo(all);
  }

  private void aBenchmarksNameLeadsToItsDrawnHistory() {
    browser.open(root + Page.OVERVIEW.file());
    WebElement name = browser.find(".bars th a");
    String link = name.getDomProperty("href");
    name.click();

    browser.find(".readout strong");
    assertThat(link).endsWith("#b=" + browser.find("#benchmark").getDomProperty("value"));
    assertThat(
            browser.evaluate(
                "(c => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.some(v => v))"
                    + "(document.querySelector('.plot canvas'))"))
        .isEqualTo(true);
  }

  private void pickedRunsComeBackFromTheirLink() {
    browser.open(root + Page.SIDE_BY_SIDE.file());
    String a = pick("a", "optgroup:first-of-type option:first-child");
    String b = pick("b", "optgroup:last-of-type option:last-child");
    assertThat(browser.address()).endsWith("#a=" + a + "&b=" + b);

    browser.open(browser.address());
    browser.find("#sides section:first-child a[href^='run/" + a + "/']");
    browser.find("#sides section:last-child a[href^='run/" + b + "/']");
    browser.find("#swap").click();
    browser.find("#sides section:first-child a[href^='run/" + b + "/']");
    assertThat(browser.countVisible("#problem")).isZero();

    browser.open(root + Page.SIDE_BY_SIDE.file() + "#a=no-such-run");
    assertThat(browser.find("#problem").getText()).contains("no-such-run");
  }

  private String pick(String side, String option) {
    WebElement choice = browser.find("#" + side + " " + option);
    choice.click();
    return choice.getDomProperty("value");
  }

  private void theKeyboardReachesTheContentAndTheThemeChanges() {
    browser.open(root + Page.OVERVIEW.file());
    browser.find("body").sendKeys(Keys.TAB);
    browser.focused().sendKeys(Keys.ENTER);
    assertThat(browser.address()).endsWith("#main");

    String before = browser.find("body").getCssValue("background-color");
    browser.find("#theme").sendKeys(Keys.ENTER);
    assertThat(browser.find("body").getCssValue("background-color")).isNotEqualTo(before);
  }
}
