/** Races for the right to write: nobody writes in place while another handle can read. */
@NullMarked
package dev.mullion.stress.exclusivity;

import org.jspecify.annotations.NullMarked;
