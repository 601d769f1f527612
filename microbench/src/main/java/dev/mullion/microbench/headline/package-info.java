/** The benchmarks that have a target. */
@NullMarked
package dev.mullion.microbench.headline;

import org.jspecify.annotations.NullMarked;
