package dev.mullion.reports.site;

import dev.mullion.reports.runs.RunStore;
import java.nio.file.Path;

class FormatOneTest {
  static final RunStore FIXTURE = new RunStore(Path.of("src/test/resources/format-1"));
}
