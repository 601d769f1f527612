package dev.mullion.ci.compare;

import dev.mullion.ci.bench.BenchmarkJar;
import dev.mullion.ci.checkout.Checkout;
import dev.mullion.ci.checkout.Git;
import dev.mullion.ci.checkout.Jar;
import dev.mullion.ci.checkout.ThisMachine;
import dev.mullion.reports.Failure;
import dev.mullion.reports.runs.Machine;
import dev.mullion.reports.runs.RunRecord;
import dev.mullion.reports.runs.Source;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** What is known of a side that JMH's results do not say. An empty value is not known. */
final class Traits {
  private static final String SOURCES = Jar.BENCHMARKS.module() + "/src/main";

  private Traits() {}

  static Map<String, String> of(Origin origin) {
    return switch (origin) {
      case Origin.ResultFile _ -> Map.of();
      case Origin.Run run -> {
        RunRecord record = run.shards().parts().getFirst().record();
        Optional<Source> clean =
            Optional.ofNullable(record.source()).filter(source -> !source.dirty());
        yield of(
            record.machine(),
            clean
                .flatMap(source -> Checkout.find().map(here -> tree(here.git(), source.commit())))
                .orElse(""));
      }
      case Origin.JmhJar _ -> of(ThisMachine.describe(), "");
      case Origin.Revision revision ->
          of(ThisMachine.describe(), tree(revision.checkout().git(), revision.source().commit()));
      case Origin.WorkTree work -> {
        Git git = work.checkout().git();
        boolean edited =
            !git.attempt("status", "--porcelain", "-unormal", "--", SOURCES).orElse("").isEmpty();
        yield of(ThisMachine.describe(), edited ? "uncommitted edits" : tree(git, "HEAD"));
      }
    };
  }

  /** Stands in for the source of another project's benchmarks: a checksum of their classes. */
  static String bytecode(BenchmarkJar jar, Set<String> classes) {
    try (var zip = new ZipFile(jar.path().toFile())) {
      long sum =
          zip.stream()
              .filter(
                  entry ->
                      classes.contains(
                          entry.getName().replaceFirst("(\\$.*)?\\.class$", "").replace('/', '.')))
              .mapToLong(ZipEntry::getCrc)
              .sum();
      return "checksum %08x".formatted((int) sum);
    } catch (IOException e) {
      throw Failure.of("Cannot read " + jar.path(), e);
    }
  }

  private static Map<String, String> of(Machine machine, String source) {
    return Map.of("CPU", machine.cpu() + " × " + machine.cores(), "benchmark source", source);
  }

  private static String tree(Git git, String commit) {
    return git.attempt(
            "rev-parse", "--verify", "--short", "--end-of-options", commit + ":" + SOURCES)
        .map(hash -> "tree " + hash)
        .orElse("");
  }
}
