package dev.mullion.reports.runs;

import static java.util.Objects.requireNonNull;

import java.time.Instant;

/** The code that a run measured: a commit, and whether the work tree differed from it. */
public record Source(String commit, boolean dirty, String subject, Instant committed) {
  public Source {
    requireNonNull(commit, "commit is missing");
    requireNonNull(subject, "subject is missing");
    requireNonNull(committed, "committed is missing");
  }

  public String shortCommit() {
    return commit.substring(0, Math.min(7, commit.length()));
  }
}
