package dev.mullion.reports.speed;

import java.util.List;

/**
 * One job, and the contenders that did it in the same run.
 *
 * @param per what each time is for: "row", "chunk", "page"
 * @param amountsPer what bytes, page faults and instructions are for
 * @param contenders never empty; Mullion's come first
 * @param targets those that this run could judge
 */
public record Case(
    String title,
    String per,
    String amountsPer,
    List<Contender> contenders,
    List<Target> targets) {}
