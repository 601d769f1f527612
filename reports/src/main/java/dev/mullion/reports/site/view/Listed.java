package dev.mullion.reports.site.view;

import java.util.List;

/** A run and what it found, as the list of runs shows it. */
public record Listed(Run run, List<Status> statuses) {}
