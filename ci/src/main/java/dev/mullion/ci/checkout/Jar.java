package dev.mullion.ci.checkout;

import java.util.List;

/** The runnable jars that commands start. */
public enum Jar {
  JCSTRESS("stress", "jcstress.jar"),
  BENCHMARKS("microbench", "benchmarks.jar");

  private final String module;
  private final String name;

  Jar(String module, String name) {
    this.module = module;
    this.name = name;
  }

  public String module() {
    return module;
  }

  /** Where the build leaves it, relative to the checkout. */
  public String path() {
    return module + "/target/" + name;
  }

  /** The files and folders that it is made from. */
  List<String> inputs() {
    return List.of(
        "pom.xml",
        "buffer-impl/pom.xml",
        "buffer-impl/src/main",
        module + "/pom.xml",
        module + "/src/main");
  }
}
