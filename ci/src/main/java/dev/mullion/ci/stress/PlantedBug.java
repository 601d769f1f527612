package dev.mullion.ci.stress;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.mullion.ci.checkout.Checkout;
import dev.mullion.reports.Failure;
import dev.mullion.reports.Json;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A small change that breaks the library, as listed in {@value #FILE}.
 *
 * @param rule the number of the ownership rule that it breaks
 * @param races the races that should catch it, the likeliest first
 * @param weakOrdering whether it only weakens a memory ordering, which x86 keeps anyway
 */
record PlantedBug(
    String name,
    String description,
    int rule,
    List<String> races,
    boolean weakOrdering,
    List<Edit> edits) {
  static final String FILE = "stress/planted-bugs.json";

  /**
   * A replacement in one source file.
   *
   * @param find code that occurs once in the file, however it is spaced and wrapped there
   */
  record Edit(String file, String find, String replace) {
    private static final Pattern TOKEN = Pattern.compile("\\w+|\\S");

    Edit {
      requireNonNull(file, "an edit has no file");
      requireNonNull(find, "an edit has no find");
      requireNonNull(replace, "an edit has no replace");
    }

    private Matcher matcher(String source) {
      String tokens =
          TOKEN
              .matcher(find)
              .results()
              .map(token -> Pattern.quote(token.group()))
              .collect(joining("\\s*"));
      return Pattern.compile(tokens).matcher(source);
    }
  }

  PlantedBug {
    requireNonNull(name, "a bug has no name");
    requireNonNull(description, name + " has no description");
    if (races == null || races.isEmpty() || edits == null || edits.isEmpty()) {
      throw new IllegalArgumentException(name + " needs at least one race and one edit");
    }
  }

  static List<PlantedBug> all(Checkout checkout) {
    return List.of(Json.read(checkout.root().resolve(FILE), PlantedBug[].class));
  }

  /** Returns the sources, by file name, with this bug in them. */
  Map<String, String> plantIn(Map<String, String> sources) {
    Map<String, String> edited = new TreeMap<>(sources);
    for (Edit edit : edits) {
      Matcher found = edit.matcher(edited.getOrDefault(edit.file(), ""));
      long places = found.results().count();
      if (places != 1) {
        throw stale("'%s' occurs %d times in %s".formatted(edit.find(), places, edit.file()));
      }
      edited.put(edit.file(), found.replaceFirst(Matcher.quoteReplacement(edit.replace())));
    }
    return edited;
  }

  Failure stale(String why) {
    return new Failure(
        "The planted bug %s no longer applies: %s. Update it in %s.".formatted(name, why, FILE));
  }
}
