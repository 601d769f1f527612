package dev.mullion.reports.site.view;

/** One flame graph of a run, by the name of its stored file. */
public record Flame(Run run, String file, String title) {

  /** Where its copy is, from the site's root. */
  public String path() {
    return run.folder() + "profiles/" + Names.slug(file.replaceFirst("\\.html$", "")) + ".html";
  }
}
