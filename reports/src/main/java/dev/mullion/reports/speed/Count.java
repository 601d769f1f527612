package dev.mullion.reports.speed;

/** The instructions that one operation takes under callgrind. {@code counts.json} lists these. */
public record Count(BenchmarkId id, double instructions) {}
