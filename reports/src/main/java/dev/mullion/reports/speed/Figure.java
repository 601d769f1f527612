package dev.mullion.reports.speed;

/**
 * A positive measured value with its 95% interval. A single fork gives no interval, and then both
 * ends are NaN.
 */
public record Figure(double value, double low, double high) {
  public boolean hasInterval() {
    return !Double.isNaN(low);
  }

  Figure times(double factor) {
    return new Figure(value * factor, low * factor, high * factor);
  }

  Figure inverse() {
    return new Figure(1 / value, 1 / high, 1 / low);
  }
}
