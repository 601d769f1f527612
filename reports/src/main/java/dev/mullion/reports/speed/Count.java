package dev.mullion.reports.speed;

import dev.mullion.reports.jmh.ResultKey;

/** The instructions that one operation takes under callgrind. {@code counts.json} lists these. */
public record Count(ResultKey key, double instructions) {}
