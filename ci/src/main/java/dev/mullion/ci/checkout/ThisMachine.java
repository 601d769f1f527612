package dev.mullion.ci.checkout;

import dev.mullion.ci.process.Child;
import dev.mullion.reports.Failure;
import dev.mullion.reports.runs.Machine;
import java.util.Optional;
import java.util.regex.Pattern;

/** Describes the machine and the JDK that this command runs on. It names no host and no user. */
public final class ThisMachine {
  private static final Pattern MODEL = Pattern.compile("(?m)^\\s*Model name:\\s*(\\w.*)$");

  private ThisMachine() {}

  public static Machine describe() {
    String os = System.getProperty("os.name");
    String arch = System.getProperty("os.arch");
    return new Machine(
        cpu(os).orElse("unknown " + arch + " CPU"),
        Runtime.getRuntime().availableProcessors(),
        os + " " + System.getProperty("os.version"),
        arch,
        System.getProperty("java.vendor") + " " + System.getProperty("java.version"));
  }

  private static Optional<String> cpu(String os) {
    if (os.startsWith("Windows")) {
      return Optional.ofNullable(System.getenv("PROCESSOR_IDENTIFIER"));
    }
    if (os.startsWith("Mac")) {
      return output(Child.of("sysctl", "-n", "machdep.cpu.brand_string"));
    }
    // Unlike /proc/cpuinfo, lscpu also names Arm cores.
    return output(Child.of("lscpu").env("LC_ALL", "C")).flatMap(ThisMachine::modelName);
  }

  static Optional<String> modelName(String lscpu) {
    return MODEL.matcher(lscpu).results().map(match -> match.group(1).strip()).findFirst();
  }

  private static Optional<String> output(Child child) {
    var out = new StringBuilder();
    try {
      return child.capture(out).succeeded()
          ? Optional.of(out.toString().strip())
          : Optional.empty();
    } catch (Failure _) {
      return Optional.empty();
    }
  }
}
