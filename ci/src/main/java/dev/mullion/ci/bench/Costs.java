package dev.mullion.ci.bench;

import dev.mullion.reports.jmh.ResultKey;
import dev.mullion.reports.speed.Share;
import java.util.List;
import java.util.regex.Pattern;

/** A cost, with the parts of it that the C library spent on copying and on allocating. */
record Costs(long total, long memcpy, long mallocAndFree) {
  static final Costs NONE = new Costs(0, 0, 0);

  /** glibc picks a variant for the CPU, such as {@code __memmove_avx_unaligned_erms}. */
  private static final Pattern MEMCPY = Pattern.compile("_*(platform_)?mem(cpy|move).*");

  private static final Pattern MALLOC =
      Pattern.compile(
          "(__GI_)?(__libc_|_int_|sys)?(malloc|c?free).*|unlink_chunk.*|tcache_.*|alloc_perturb");

  /** A cost that belongs to the outermost of these functions that is the C library's. */
  static Costs of(List<String> stack, long cost) {
    for (String function : stack) {
      if (MEMCPY.matcher(function).matches()) {
        return new Costs(cost, cost, 0);
      }
      if (MALLOC.matcher(function).matches()) {
        return new Costs(cost, 0, cost);
      }
    }
    return new Costs(cost, 0, 0);
  }

  Costs plus(Costs more) {
    return new Costs(total + more.total, memcpy + more.memcpy, mallocAndFree + more.mallocAndFree);
  }

  Costs minus(Costs less) {
    return new Costs(total - less.total, memcpy - less.memcpy, mallocAndFree - less.mallocAndFree);
  }

  Share share(ResultKey key, Share.Tool tool) {
    return new Share(key, tool, part(memcpy), part(mallocAndFree));
  }

  private double part(long cost) {
    return Math.clamp((double) cost / total, 0, 1);
  }
}
