import com.google.googlejavaformat.java.GoogleJavaFormatToolProvider;

/** Runs google-java-format on every module's sources. The one argument is "check" or "apply". */
void main(String[] args) throws IOException {
  boolean apply = args[0].equals("apply");
  var sources = FileSystems.getDefault().getPathMatcher("glob:{*/src/*/java/**,.mvn/*}.java");
  var arguments =
      new ArrayList<>(apply ? List.of("--replace") : List.of("--dry-run", "--set-exit-if-changed"));
  try (var files = Files.walk(Path.of(""))) {
    files.filter(sources::matches).map(Path::toString).forEach(arguments::add);
  }
  int status =
      new GoogleJavaFormatToolProvider()
          .run(System.out, System.err, arguments.toArray(String[]::new));
  if (status != 0 && !apply) {
    System.err.println(
        "The files above are not formatted. Run: mvn initialize -Dformat.mode=apply");
  }
  System.exit(status);
}
