/** Reference-counted, sliceable, copy-on-write buffers for columnar engines. */
module dev.mullion.buffer {
  requires static com.google.errorprone.annotations;
  requires static org.jspecify;

  exports dev.mullion.buffer;
}
