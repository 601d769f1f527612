package dev.mullion.buffer;

/** A step that has to run on the way out, and must not hide the failure that led there. */
interface Cleanup extends AutoCloseable {
  @Override
  void close();

  static void after(Throwable failure, AutoCloseable resource) {
    try {
      resource.close();
    } catch (Exception second) {
      failure.addSuppressed(second);
    }
  }
}
