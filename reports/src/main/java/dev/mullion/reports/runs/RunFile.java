package dev.mullion.reports.runs;

/** What a stored run may hold beside its record. */
public enum RunFile {
  /** JMH's own results. */
  JMH("jmh.json"),
  /** jcstress's own results. They are serialised Java objects, so never read back or published. */
  JCSTRESS("jcstress.bin.gz"),
  RACES("races.json"),
  PLANTED("planted.json"),
  COUNTS("counts.json"),
  SHARES("shares.json"),
  CHECKS("checks.json"),
  /** A folder of flame graphs, one HTML page each. */
  PROFILES("profiles");

  private final String fileName;

  RunFile(String fileName) {
    this.fileName = fileName;
  }

  public String fileName() {
    return fileName;
  }
}
