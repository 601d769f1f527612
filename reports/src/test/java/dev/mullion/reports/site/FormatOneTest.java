package dev.mullion.reports.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.reports.runs.RunStore;
import java.nio.file.Path;
import java.util.List;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every release must open these runs whole: when a test here fails, change the reader, not the
 * fixture. They are shortened real runs, except that the checks and the flame graph are made up.
 */
class FormatOneTest {
  static final RunStore FIXTURE = new RunStore(Path.of("src/test/resources/format-1"));

  private static Site.Rendered rendered;
  private static RenderedSite site;

  @BeforeAll
  static void render(@TempDir Path out) {
    rendered = Site.render(FIXTURE, out);
    site = new RenderedSite(out);
  }

  private static String run(String id) {
    return site.text("run/20270104-" + id + "/index.html", "main");
  }

  @Test
  void everyRunOpensWithItsRecord() {
    assertThat(rendered.skipped()).isEmpty();
    assertThat(rendered.runs()).isEqualTo(5);
    assertThat(run("110423-abf86c9-stress-77cbc809"))
        .contains(
            "stress (quick)",
            "2027-01-04 11:04 UTC",
            "abf86c9b119ad5feb13a916278f002284569f67b, with uncommitted edits",
            "Add mullion stress, with planted bugs",
            "AMD EPYC, 2 cores, Eclipse Adoptium 25.0.3",
            "Linux 6.18, amd64");
  }

  @Test
  void racesAndPlantedBugsAreWhole() {
    assertThat(site.text("races.html", "main"))
        .contains(
            "5 of 5 races passed, 3 more not selected",
            "Two threads close the same, only handle.",
            "The left thread gave the reference back. last, not last, released once legal"
                + " 1,422,099",
            "./mullion stress '^counting\\.DoubleClose$' --preset quick",
            "2 of 2 planted bugs caught, 1 more not visible on this CPU",
            "counting.ChunksOfOneLease",
            "(7,533 of 136,985 trials) 0.603 s");
  }

  @Test
  void checksAreWhole() {
    assertThat(site.text("tests.html", "main"))
        .contains(
            "1 of 3 tests failed",
            "but was: [1]",
            "passed 300 20270104",
            "Lease.java 95.0% 19 of 20 98.0% 49 of 50",
            "90.0% 9 of 10",
            "Lease.java:88 close negated conditional survived");
  }

  @Test
  void timesCountsSharesAndProfilesAreWhole() {
    assertThat(run("110535-ee8f81f-bench-5d850653"))
        .contains("13.2 ns", "5.20 ns to 33.4 ns", "40.4 ns", "15.8 ns", "26.0 ns", "8.57 ns");
    assertThat(run("111315-1a3a0cb-bench-2c3a3059")).contains("71.1 instructions", "memcpy 4.6%");
    assertThat(run("110059-ec920b5-bench-17a924b4")).contains("memcpy 34.8%");
    String flame = site.page("profiles.html").select("iframe").attr("src");
    assertThat(site.text(flame, "p")).isEqualTo("A stand-in for a flame graph.");
  }

  @Test
  void everyLinkIsRelativeAndLeadsToAFileOfTheSite() {
    List<Path> files = site.files();
    for (Path page : files.stream().filter(file -> file.toString().endsWith(".html")).toList()) {
      for (Element link : site.page(page.toString()).select("[href], [src]")) {
        String path = (link.attr("href") + link.attr("src")).replaceFirst("#.*", "");
        if (!path.isEmpty()) {
          assertThat(page.resolveSibling(path).normalize()).as("from " + page).isIn(files);
        }
      }
    }
  }
}
