package dev.mullion.model;

/** A library object together with the model's idea of it. {@link Call} unwraps these. */
abstract class Subject<T> {
  final T actual;
  private final String name;
  boolean open = true;

  Subject(T actual, String name) {
    this.actual = actual;
    this.name = name;
  }

  /** Whether it has to refuse everything but {@code close}, {@code isOpen} and {@code toString}. */
  boolean refusesUse() {
    return !open;
  }

  @Override
  public final String toString() {
    return name;
  }
}
