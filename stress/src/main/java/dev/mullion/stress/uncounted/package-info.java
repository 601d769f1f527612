/** Races on storage that the library never releases: constants, zeroes and lent arrays. */
@NullMarked
package dev.mullion.stress.uncounted;

import org.jspecify.annotations.NullMarked;
