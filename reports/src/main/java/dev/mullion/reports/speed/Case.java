package dev.mullion.reports.speed;

import java.util.List;

/**
 * One job, and the contenders that did it in the same run.
 *
 * @param per what each time and amount is for: "row", "chunk", "page"
 * @param contenders never empty; Mullion comes first if it ran
 * @param targets those that this run could judge
 */
public record Case(String title, String per, List<Contender> contenders, List<Target> targets) {}
