package dev.mullion.reports.site;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.security.auth.module.UnixSystem;
import dev.mullion.reports.Json;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** The installed Chromium, headless. Nothing is downloaded, and no host name resolves. */
final class Browser implements AutoCloseable {
  private final ChromeDriverService service;
  private final RemoteWebDriver driver;

  Browser(int width) throws IOException {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(program("chromium", "chromium-browser", "google-chrome"))
            .addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-dev-shm-usage",
                "--disable-background-networking",
                "--disable-component-update",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
            .setExperimentalOption(
                "mobileEmulation",
                Map.of("deviceMetrics", Map.of("width", width, "height", 900, "touch", false)));
    if (File.separatorChar == '/' && new UnixSystem().getUid() == 0) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability(
        "goog:loggingPrefs", Map.of(LogType.BROWSER, "ALL", LogType.PERFORMANCE, "ALL"));
    service =
        new ChromeDriverService.Builder().usingDriverExecutable(program("chromedriver")).build();
    service.start();
    try {
      driver = new RemoteWebDriver(service.getUrl(), options, false);
    } catch (RuntimeException e) {
      service.stop();
      throw e;
    }
    driver.manage().timeouts().implicitlyWait(Duration.ofSeconds(20));
  }

  /** The system property with the first name, or else any of the names on the PATH. */
  private static File program(String... names) {
    String setting = System.getProperty(names[0]);
    if (setting != null) {
      return new File(setting);
    }
    return Stream.of(names)
        .flatMap(
            name ->
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                    .map(folder -> new File(folder, name)))
        .filter(File::canExecute)
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalStateException(
                    "%1$s is not on the PATH; install it, or give -D%1$s=FILE"
                        .formatted(names[0])));
  }

  /** Loads a page afresh, even if only the part after the # differs from the present one. */
  void open(String url) {
    driver.get("about:blank");
    driver.get(url);
  }

  String address() {
    return driver.getCurrentUrl();
  }

  /** Waits for the first element that matches. */
  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  WebElement focused() {
    return driver.switchTo().activeElement();
  }

  Object evaluate(String expression) {
    return driver.executeScript("return " + expression);
  }

  long countVisible(String selector) {
    return (Long)
        driver.executeScript(
            "return [...document.querySelectorAll(arguments[0])]"
                + ".filter(it => it.checkVisibility()).length",
            selector);
  }

  List<String> consoleErrors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .toList();
  }

  /** Every address that a page asked for, whether or not it answered. */
  List<String> requests() throws IOException {
    List<String> urls = new ArrayList<>();
    for (LogEntry entry : driver.manage().logs().get(LogType.PERFORMANCE)) {
      JsonNode event = Json.mapper().readTree(entry.getMessage()).path("message");
      if (event.path("method").asText().equals("Network.requestWillBeSent")) {
        urls.add(event.at("/params/request/url").asText());
      }
    }
    return urls.stream().filter(url -> !url.startsWith("data:")).toList();
  }

  @Override
  public void close() {
    try {
      driver.quit();
    } finally {
      service.stop();
    }
  }
}
