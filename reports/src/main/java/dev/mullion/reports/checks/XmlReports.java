package dev.mullion.reports.checks;

import dev.mullion.reports.Failure;
import dev.mullion.reports.Text;
import dev.mullion.reports.runs.Redaction;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads the XML reports of Surefire, JaCoCo and PIT. */
final class XmlReports {
  private static final int MAX_MESSAGE = 4000;

  // Two lines of the table that jqwik prints after each property.
  private static final Pattern SEED = Pattern.compile("(?m)^seed = (-?\\d+) +\\|");
  private static final Pattern TRIES = Pattern.compile("(?m)^tries = (\\d{1,18}) +\\|");

  private XmlReports() {}

  /** One suite for each class in the report; nested test classes share a report. */
  static List<Suite> surefire(String module, Path file) {
    Map<String, List<Element>> byClass = new LinkedHashMap<>();
    for (Element test : children(root(file), "testcase").toList()) {
      byClass.computeIfAbsent(test.getAttribute("classname"), _ -> new ArrayList<>()).add(test);
    }
    return byClass.entrySet().stream().map(e -> suite(module, e.getKey(), e.getValue())).toList();
  }

  private static Suite suite(String module, String name, List<Element> tests) {
    return new Suite(
        module,
        name,
        tests.size(),
        (int) tests.stream().flatMap(test -> children(test, "skipped")).count(),
        tests.stream().mapToDouble(XmlReports::seconds).sum(),
        tests.stream().flatMap(test -> failure(test).stream()).toList(),
        tests.stream().flatMap(test -> seed(test).stream()).toList());
  }

  private static double seconds(Element test) {
    return Double.parseDouble("0" + test.getAttribute("time").replace(",", ""));
  }

  private static Optional<Suite.FailedTest> failure(Element test) {
    return Stream.concat(children(test, "failure"), children(test, "error"))
        .findFirst()
        .map(e -> e.getTextContent().isBlank() ? e.getAttribute("message") : e.getTextContent())
        // Redacted first, since a cut could leave half a home directory.
        .map(message -> Text.shortened(Redaction.apply(message.strip()), MAX_MESSAGE))
        .map(message -> new Suite.FailedTest(test.getAttribute("name"), message));
  }

  private static Optional<Suite.Seed> seed(Element test) {
    String output = text(test, "system-out");
    Matcher seed = SEED.matcher(output);
    Matcher tries = TRIES.matcher(output);
    if (!seed.find() || !tries.find()) {
      return Optional.empty();
    }
    String property = test.getAttribute("name").replaceFirst("\\(.*", "");
    return Optional.of(
        new Suite.Seed(
            property, seed.group(1), Long.parseLong(tries.group(1)), failure(test).isEmpty()));
  }

  static Coverage jacoco(Path file) {
    Element report = root(file);
    // An aggregate report puts each module's packages in a group.
    return new Coverage(
        Stream.concat(Stream.of(report), children(report, "group"))
            .flatMap(group -> children(group, "package"))
            .flatMap(folder -> children(folder, "sourcefile"))
            .map(
                source ->
                    new Coverage.SourceFile(
                        source.getAttribute("name"),
                        tally(source, "LINE"),
                        tally(source, "BRANCH")))
            .filter(source -> source.lines().total() > 0)
            .toList());
  }

  private static Tally tally(Element source, String type) {
    for (Element counter : children(source, "counter").toList()) {
      if (counter.getAttribute("type").equals(type)) {
        int covered = Integer.parseInt(counter.getAttribute("covered"));
        return new Tally(covered, covered + Integer.parseInt(counter.getAttribute("missed")));
      }
    }
    return Tally.NONE;
  }

  static Mutants pit(Path file) {
    List<Element> mutants = children(root(file), "mutation").toList();
    return new Mutants(
        mutants.size(),
        mutants.stream()
            .filter(mutant -> !Boolean.parseBoolean(mutant.getAttribute("detected")))
            .map(
                mutant ->
                    new Mutants.Survivor(
                        text(mutant, "sourceFile"),
                        Integer.parseInt(text(mutant, "lineNumber")),
                        text(mutant, "mutatedMethod"),
                        text(mutant, "description"),
                        !mutant.getAttribute("status").equals("NO_COVERAGE")))
            .toList());
  }

  private static String text(Element parent, String name) {
    return children(parent, name).findFirst().map(Node::getTextContent).orElse("");
  }

  private static Stream<Element> children(Element parent, String name) {
    Stream.Builder<Element> found = Stream.builder();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element element && element.getTagName().equals(name)) {
        found.add(element);
      }
    }
    return found.build();
  }

  private static Element root(Path file) {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
      // JaCoCo names a DTD that it does not write.
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
      factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      return builder.parse(file.toFile()).getDocumentElement();
    } catch (SAXException | ParserConfigurationException e) {
      throw new Failure(file + " is cut off or malformed; delete it, or run mvn verify again", e);
    } catch (IOException e) {
      throw Failure.of("cannot read " + file, e);
    }
  }
}
