package dev.mullion.reports.speed;

/**
 * A published figure beside the one measured here.
 *
 * @param verdict whether it reproduces, in words
 */
public record Finding(String what, String published, String measured, String verdict) {}
