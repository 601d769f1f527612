/** Races in the page pool: one owner for each page, and a limit that holds. */
@NullMarked
package dev.mullion.stress.pool;

import org.jspecify.annotations.NullMarked;
