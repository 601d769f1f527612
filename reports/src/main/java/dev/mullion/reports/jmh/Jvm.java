package dev.mullion.reports.jmh;

import java.util.List;

/**
 * What a result says of the JVM that measured it. Old files and CSV leave all of it empty.
 *
 * @param jdkVersion such as {@code 25.0.1}
 * @param vmName such as {@code OpenJDK 64-Bit Server VM}
 * @param jmhVersion such as {@code 1.37}
 * @param args the fork's flags, which may hold secrets and home directories
 */
public record Jvm(String jdkVersion, String vmName, String jmhVersion, List<String> args) {
  public static final Jvm UNKNOWN = new Jvm("", "", "", List.of());

  public Jvm {
    args = List.copyOf(args);
  }
}
