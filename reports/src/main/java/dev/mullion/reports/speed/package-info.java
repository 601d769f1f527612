/**
 * Sets each of Mullion's benchmarks beside its peers and the machine's limit, and judges it against
 * its target.
 */
@NullMarked
package dev.mullion.reports.speed;

import org.jspecify.annotations.NullMarked;
