package dev.mullion.ci.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.speed.Share;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ProfileTest {
  private static final ResultKey KEY =
      new ResultKey("a.B.c", "avgt", 1, Map.of("p", "<img src=x>"));

  @Test
  void theProfilerThatTheCommandCarriesSeesTheRealMemcpy() {
    ResultKey key =
        new ResultKey(
            "dev.mullion.microbench.headline.TableScan.malloc",
            "avgt",
            1,
            Map.of("bits", "64", "chunkRows", "1024"));

    Profile profile = Profiler.record(BuiltJar.open(), key, List.of());

    assertThat(profile.stacks()).contains("MallocColumn.cut");
    assertThat(profile.share().orElseThrow().memcpy()).isStrictlyBetween(0.0, 1.0);
    assertThat(profile.flameGraph()).contains("<canvas", "TableScan.malloc");
  }

  @Test
  void aFlameGraphIsDrawnOnlyOnceItsFrameHasAWidth() {
    assertThat(new Profile(KEY, "a;b 1\n").flameGraph())
        .containsSubsequence(
            "<canvas", "ResizeObserver", "type=\"text/plain\">", "canvas.offsetWidth");
  }

  @Test
  void sharesAreOfTheBenchmarksOwnSamples() {
    Profile profile =
        new Profile(
            KEY,
            """
            B.c_avgt_jmhStub_[j];Libc.memcpy_[i];__memmove_avx512_unaligned_erms 30
            B.c_avgt_jmhStub_[j];Libc.malloc_[i];malloc;_int_malloc;__memcpy_sse2 6
            B.c_avgt_jmhStub_[j];Libc.free_[i];cfree@GLIBC_2.2.5 4
            B.c_avgt_jmhStub_[j];Libc.malloc_[i] 60
            Compile::Compile;os::malloc;malloc 900
            """);

    assertThat(profile.share()).contains(new Share(KEY, Share.Tool.ASYNC_PROFILER, 0.3, 0.1));
  }

  @Test
  void theSameLambdaInTwoJvmsIsOneFrame() {
    Profile base = new Profile(KEY, "main;Scan$$Lambda.0x0000000034061000.accept_[j] 5\n");
    Profile head = new Profile(KEY, "main;Scan$$Lambda.0x000000007a0c2400.accept_[j] 5\n");

    assertThat(head.flameGraphAgainst(base)).isEqualTo(head.flameGraphAgainst(head));
  }

  @Test
  void namesStayTextInAFlameGraph() {
    Profile profile = new Profile(KEY, "main;</script>x<!--x 5\n");

    assertThat(
            List.of(profile.flameGraph(), profile.flameGraphAgainst(new Profile(KEY, "main 1\n"))))
        .allSatisfy(
            page ->
                assertThat(page).contains("&lt;img").doesNotContain("<img", "</script>x", "<!--x"));
  }
}
