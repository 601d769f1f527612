/** One column of 64-bit rows, as each contender holds, cuts and sums it. */
@NullMarked
package dev.mullion.microbench.columns;

import org.jspecify.annotations.NullMarked;
