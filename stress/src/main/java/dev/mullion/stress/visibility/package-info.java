/** Races on order: reads come before release, reuse and in-place writes. */
@NullMarked
package dev.mullion.stress.visibility;

import org.jspecify.annotations.NullMarked;
