package dev.mullion.ci.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openjdk.jmh.util.Optional.none;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.util.Optional;

/**
 * Makes jars whose "JMH" measures nothing: it logs how it was called, and reports the time that the
 * test chose. So the order of forks and the verdicts can be asserted on any machine.
 */
final class StandInJar {
  static final String SUITE = "shop.headline.Cart";

  private static final String MAIN =
      """
      package org.openjdk.jmh;

      import java.nio.file.*;
      import java.util.*;

      public class Main {
        public static void main(String[] array) throws Exception {
          List<String> args = List.of(array);
          Properties given = new Properties();
          given.load(Main.class.getResourceAsStream("/given"));
          String name = args.stream().filter(a -> a.startsWith("^")).findFirst().get().replaceAll("^...|...$", "");
          String method = name.substring(name.lastIndexOf('.') + 1);
          String line = String.join(" ", given.getProperty("tag"), method, "" + ProcessHandle.current().pid(), String.join(" ", args));
          Files.write(Path.of(given.getProperty("log")), List.of(line), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
          String nanos = given.getProperty(method);
          if (nanos.equals("hangs")) {
            Thread.sleep(60_000);
          } else if (nanos.equals("throws")) {
            System.out.printf("# Benchmark: %s%n<failure>%njava.lang.IllegalStateException: empty%n", name);
            System.exit(1);
          }
          String json =
              "[{'benchmark': '%s', 'mode': '%s', 'threads': %s, 'params': {'items': '%s'}, 'primaryMetric': {'score': %s, 'scoreUnit': 'ns/op'}}]"
                  .formatted(name, after(args, "-bm"), after(args, "-t"), after(args, "-p").replace("items=", ""), nanos);
          Files.writeString(Path.of(after(args, "-rff")), json.replace('\\'', '"'));
        }

        static String after(List<String> args, String option) {
          if (args.indexOf(option) != args.lastIndexOf(option)) {
            throw new IllegalArgumentException(option + " is given twice");
          }
          return args.get(args.indexOf(option) + 1);
        }
      }
      """;

  private static byte[] main;

  private StandInJar() {}

  /** Each method has one parameter, and takes that many nanoseconds, "throws" or "hangs". */
  static Path write(Path jar, String tag, Path log, Map<String, String> methods)
      throws IOException {
    var given = new StringBuilder("tag=" + tag + "\nlog=" + log + "\n");
    var list = new StringBuilder();
    methods.forEach(
        (method, nanos) -> {
          given.append(method + "=" + nanos + "\n");
          list.append(entry(method).toLine()).append('\n');
        });
    Files.createDirectories(jar.getParent());
    try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      add(zip, "org/openjdk/jmh/Main.class", compiled(log.getParent()));
      add(zip, "META-INF/BenchmarkList", list.toString().getBytes(UTF_8));
      add(zip, "given", given.toString().getBytes(UTF_8));
    }
    return jar;
  }

  private static BenchmarkListEntry entry(String method) {
    return new BenchmarkListEntry(
        SUITE,
        SUITE + "_generated",
        method,
        Mode.AverageTime,
        none(),
        new int[] {1},
        none(),
        none(),
        none(),
        none(),
        none(),
        none(),
        none(),
        none(),
        none(),
        none(),
        none(),
        none(),
        none(),
        Optional.of(Map.of("items", new String[] {"8"})),
        none(),
        none(),
        none());
  }

  private static void add(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
    zip.putNextEntry(new ZipEntry(name));
    zip.write(bytes);
  }

  private static synchronized byte[] compiled(Path folder) throws IOException {
    if (main == null) {
      Path source = Files.writeString(folder.resolve("Main.java"), MAIN);
      assertThat(
              ToolProvider.findFirst("javac")
                  .orElseThrow()
                  .run(
                      System.out,
                      System.err,
                      "-proc:none",
                      "-cp",
                      folder.toString(),
                      source.toString()))
          .isZero();
      main = Files.readAllBytes(folder.resolve("Main.class"));
    }
    return main;
  }
}
