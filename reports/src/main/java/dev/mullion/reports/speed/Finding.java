package dev.mullion.reports.speed;

/**
 * A published figure beside the one measured here.
 *
 * @param verdict whether it reproduces, in words
 */
public record Finding(String what, String published, String measured, String verdict) {
  static final String REPRODUCES = "Reproduces";
  static final String DOES_NOT = "Does not reproduce";

  /** The smallest slowdown that counts as one. */
  private static final double MARGIN = 1.03;

  /** Whether a published slowdown is here too, given our ratio of the slow way to the fast. */
  static String ofSlowdown(Figure ratio) {
    if (ratio.low() > MARGIN) {
      return REPRODUCES;
    }
    if (ratio.high() <= MARGIN) {
      return DOES_NOT;
    }
    return ratio.value() > MARGIN ? "Probably reproduces" : "Probably does not reproduce";
  }
}
