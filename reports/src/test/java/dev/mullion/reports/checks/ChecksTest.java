package dev.mullion.reports.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.mullion.reports.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChecksTest {
  private static final String REPORT = "lib/target/surefire-reports/TEST-a.ModelTest.xml";
  private static final String TESTS =
      """
      <testsuite name="a.ModelTest">
        <properties><property name="user.home" value="/home/ada"/></properties>
        <testcase name="adds" classname="a.ModelTest" time="1,200.5"/>
        <testcase name="later" classname="a.ModelTest" time="0"><skipped/></testcase>
        <testcase name="throws" classname="a.ModelTest" time="0"><error message="boom"/></testcase>
        <testcase name="agrees(List)" classname="a.ModelTest" time="0.5">
          <failure message="no">expected 1 in /home/ada/a.bin</failure>
          <system-out><![CDATA[timestamp = 2027-01-01T00:00, ModelTest:agrees =
      tries = 12                    | # of calls to property
      when-fixed-seed = ALLOW       | fixing the random seed is allowed
      seed = -9223372036854775807   | random seed to reproduce generated values
      ]]></system-out>
        </testcase>
      </testsuite>
      """;

  @TempDir Path checkout;

  @BeforeEach
  void writeSources() throws IOException {
    for (String file :
        "pom.xml lib/pom.xml lib/src/test/A.java app/pom.xml app/src/test/B.java".split(" ", -1)) {
      write(file, "");
    }
  }

  @Test
  void failedTestsAndTheirSeedsAreKept() throws IOException {
    write(REPORT, TESTS);

    Checks checks = Checks.collect(checkout).orElseThrow();

    assertThat(checks.passed()).isEqualTo(1);
    assertThat(checks.skipped()).isEqualTo(1);
    assertThat(checks.untestedModules()).containsExactly("app");
    Suite suite = checks.suites().getFirst();
    assertThat(suite.seconds()).isEqualTo(1201);
    assertThat(suite.failures())
        .containsExactly(
            new Suite.FailedTest("throws", "boom"),
            new Suite.FailedTest("agrees(List)", "expected 1 in ~/a.bin"));
    assertThat(suite.seeds())
        .containsExactly(new Suite.Seed("agrees", "-9223372036854775807", 12, false));
  }

  @Test
  void coverageIsSummedOverFiles() throws IOException {
    write(
        "lib/target/site/jacoco/jacoco.xml",
        """
        <!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd">
        <report name="lib"><package name="a">
          <class name="a/A"><counter type="BRANCH" missed="1" covered="3"/></class>
          <sourcefile name="B.java"><counter type="LINE" missed="0" covered="2"/></sourcefile>
          <sourcefile name="A.java">
            <counter type="BRANCH" missed="1" covered="3"/>
            <counter type="LINE" missed="2" covered="6"/>
          </sourcefile>
          <sourcefile name="package-info.java"/>
        </package></report>
        """);

    Coverage coverage = Checks.collect(checkout).orElseThrow().coverage();

    assertThat(coverage.branches()).isEqualTo(new Tally(3, 4));
    assertThat(coverage.lines()).isEqualTo(new Tally(8, 10));
    assertThat(coverage.worstFirst())
        .extracting(Coverage.SourceFile::name)
        .containsExactly("A.java", "B.java");
  }

  @Test
  void mutantsThatNoTestNoticedAreListed() throws IOException {
    write(
        "lib/target/pit-reports/mutations.xml",
        """
        <mutations>
          <mutation detected='true' status='KILLED'/>
          <mutation detected='true' status='TIMED_OUT'/>
          <mutation detected='false' status='NO_COVERAGE'>
            <sourceFile>A.java</sourceFile><mutatedMethod>close</mutatedMethod>
            <lineNumber>7</lineNumber><description>negated conditional</description>
          </mutation>
        </mutations>
        """);

    Mutants mutants = Checks.collect(checkout).orElseThrow().mutants();

    assertThat(mutants.killed()).isEqualTo(new Tally(2, 3));
    assertThat(mutants.survivors())
        .containsExactly(new Mutants.Survivor("A.java", 7, "close", "negated conditional", false));
  }

  @Test
  void reportsFromBeforeTheLastEditAreOfOtherCode() throws IOException {
    write(REPORT, TESTS);
    Files.setLastModifiedTime(
        checkout.resolve("app/src/test/B.java"), FileTime.from(Instant.now().plusSeconds(60)));

    assertThat(Checks.collect(checkout)).isEmpty();
  }

  @Test
  void aReportThatIsCutOffIsNamed() throws IOException {
    write(REPORT, TESTS.substring(0, 100));

    assertThatThrownBy(() -> Checks.collect(checkout))
        .isInstanceOf(Failure.class)
        .hasMessageContainingAll("TEST-a.ModelTest.xml", "cut off");
  }

  private void write(String file, String text) throws IOException {
    Files.createDirectories(checkout.resolve(file).getParent());
    Files.writeString(checkout.resolve(file), text);
  }
}
