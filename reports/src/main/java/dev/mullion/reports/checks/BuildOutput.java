package dev.mullion.reports.checks;

import dev.mullion.reports.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the reports in a checkout's {@code target} folders that describe its present code.
 *
 * @param lastEdit when a source file or a pom was last changed, added or removed
 */
record BuildOutput(List<Path> modules, long lastEdit) {
  static BuildOutput of(Path checkout) {
    List<Path> modules =
        below(checkout, 1).stream()
            .filter(folder -> !folder.equals(checkout) && Files.exists(folder.resolve("pom.xml")))
            .toList();
    long lastEdit =
        Stream.concat(Stream.of(checkout), modules.stream())
            .flatMap(module -> Stream.of(module.resolve("pom.xml"), module.resolve("src")))
            .flatMap(root -> below(root, Integer.MAX_VALUE).stream())
            .mapToLong(BuildOutput::modified)
            .max()
            .orElse(0);
    return new BuildOutput(modules, lastEdit);
  }

  Optional<Checks> checks() {
    List<Suite> suites = new ArrayList<>();
    List<String> untested = new ArrayList<>();
    for (Path module : modules) {
      String name = String.valueOf(module.getFileName());
      List<Path> reports = fresh(module.resolve("target/surefire-reports"), "TEST-.*\\.xml");
      reports.forEach(report -> suites.addAll(XmlReports.surefire(name, report)));
      if (reports.isEmpty() && Files.isDirectory(module.resolve("src/test"))) {
        untested.add(name);
      }
    }
    Optional<Coverage> coverage = newest("target/site", "jacoco\\.xml").map(XmlReports::jacoco);
    Optional<Mutants> mutants =
        newest("target/pit-reports", "mutations\\.xml").map(XmlReports::pit);
    return suites.isEmpty() && coverage.isEmpty() && mutants.isEmpty()
        ? Optional.empty()
        : Optional.of(new Checks(suites, untested, coverage.orElse(null), mutants.orElse(null)));
  }

  private Optional<Path> newest(String folder, String name) {
    return modules.stream()
        .flatMap(module -> fresh(module.resolve(folder), name).stream())
        .max(Comparator.comparingLong(BuildOutput::modified));
  }

  private List<Path> fresh(Path folder, String name) {
    return below(folder, 2).stream()
        .filter(file -> String.valueOf(file.getFileName()).matches(name))
        .filter(file -> modified(file) >= lastEdit)
        .toList();
  }

  private static long modified(Path file) {
    return file.toFile().lastModified();
  }

  private static List<Path> below(Path root, int depth) {
    if (!Files.exists(root)) {
      return List.of();
    }
    try (Stream<Path> paths = Files.walk(root, depth)) {
      return paths.sorted().toList();
    } catch (IOException e) {
      throw Failure.of("cannot list " + root, e);
    }
  }
}
