package dev.mullion.ci.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.runs.Redaction;
import dev.mullion.reports.speed.Share;
import gg.jte.html.escape.Escape;
import gg.jte.output.StringOutput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import one.convert.Arguments;
import one.convert.FlameGraph;

/**
 * What async-profiler sampled while a benchmark was measured.
 *
 * @param stacks one line for each stack: its frames joined by semicolons, a space, its samples
 */
public record Profile(ResultKey key, String stacks) {
  /** In the name of a lambda's class. It differs between JVMs, and would make every frame new. */
  private static final Pattern ADDRESS = Pattern.compile("(\\$\\d+)?[./]0x\\p{XDigit}+");

  /** The page measures its canvas once, and a sandboxed frame often starts with no width. */
  private static final String DRAW_ONCE_SIZED =
      """
      <script>
      addEventListener('DOMContentLoaded', () => new ResizeObserver(([{target}], observer) => {
        if (!target.offsetWidth) return;
        observer.disconnect();
        const script = document.createElement('script');
        script.text = document.getElementById('drawing').text;
        document.body.append(script);
      }).observe(document.getElementById('canvas')));
      </script>
      <script id="drawing" type="text/plain">
      """;

  /** One self-contained page, made by async-profiler's converter. */
  public String flameGraph() {
    return html(parse(key.label()));
  }

  /** This profile's flame graph, coloured by how each frame's samples differ from the base's. */
  public String flameGraphAgainst(Profile base) {
    FlameGraph graph = parse(key.label() + ": head against base");
    graph.diff(base.parse(""));
    return html(graph);
  }

  /** Of the samples on the benchmark's own threads, so that the JIT and the collector are apart. */
  Optional<Share> share() {
    return stacks
        .lines()
        .filter(line -> line.contains("_jmhStub"))
        .map(
            line -> {
              int space = line.lastIndexOf(' ');
              List<String> frames = List.of(line.substring(0, space).split(";", -1));
              return Costs.of(frames, Long.parseLong(line.substring(space + 1)));
            })
        .reduce(Costs::plus)
        .map(costs -> costs.share(key, Share.Tool.ASYNC_PROFILER));
  }

  private FlameGraph parse(String title) {
    // The converter escapes neither its heading nor the names in its script. It also compresses
    // those names, so that they cannot be redacted later.
    StringOutput heading = new StringOutput();
    Escape.htmlContent(Redaction.apply(title), heading);
    Arguments arguments = new Arguments();
    arguments.title = heading.toString();
    // Without these, one stray deep stack pushes the hot frames off the screen.
    arguments.minwidth = 0.2;
    arguments.inverted = true;
    FlameGraph graph = new FlameGraph(arguments);
    try {
      String names = ADDRESS.matcher(Redaction.apply(stacks)).replaceAll("");
      graph.parseCollapsed(new StringReader(names.replaceAll("<(?=[/!])", "< ")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return graph;
  }

  private static String html(FlameGraph graph) {
    ByteArrayOutputStream page = new ByteArrayOutputStream();
    graph.dump(new PrintStream(page, true, UTF_8));
    return page.toString(UTF_8).replaceFirst("(?s)(<canvas.*?)<script>", "$1" + DRAW_ONCE_SIZED);
  }
}
