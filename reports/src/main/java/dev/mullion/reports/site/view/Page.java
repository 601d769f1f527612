package dev.mullion.reports.site.view;

/** The pages in the site's navigation, in its order. */
public enum Page {
  OVERVIEW("index", "Overview"),
  TESTS("tests", "Tests"),
  RACES("races", "Races"),
  BENCHMARKS("benchmarks", "Benchmarks"),
  REPRODUCED("reproduced", "Reproduced"),
  PROFILES("profiles", "Profiles"),
  HISTORY("history", "History"),
  SIDE_BY_SIDE("side-by-side", "Side by side"),
  RUNS("runs", "Runs");

  private final String name;
  private final String title;

  Page(String name, String title) {
    this.name = name;
    this.title = title;
  }

  public String file() {
    return name + ".html";
  }

  public String template() {
    return name.replace("-", "");
  }

  public String title() {
    return title;
  }
}
