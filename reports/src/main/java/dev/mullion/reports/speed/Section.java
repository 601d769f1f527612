package dev.mullion.reports.speed;

import java.util.List;

/** Cases on one topic, with the published findings that they repeat, if any. */
public record Section(String title, String about, List<Finding> findings, List<Case> cases) {}
