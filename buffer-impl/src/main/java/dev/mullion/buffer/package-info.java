/**
 * Reference-counted, copy-on-write buffers that are cut in constant time.
 *
 * <p>A {@link dev.mullion.buffer.Buffer} is a read-only handle on a window of counted storage. A
 * {@link dev.mullion.buffer.BufferBuilder} is its writable, sole-owner form. A {@link
 * dev.mullion.buffer.PagePool} recycles native memory under a limit.
 *
 * <p>Lengths and offsets count values, and every range is a start and a length. A bad index or
 * range is an {@link IndexOutOfBoundsException}, a bad size or cast an {@link
 * IllegalArgumentException}, and use after close an {@link IllegalStateException}. A call that
 * fails changes nothing.
 */
@NullMarked
package dev.mullion.buffer;

import org.jspecify.annotations.NullMarked;
