/** Races on the count: storage is released exactly once, after its last handle. */
@NullMarked
package dev.mullion.stress.counting;

import org.jspecify.annotations.NullMarked;
