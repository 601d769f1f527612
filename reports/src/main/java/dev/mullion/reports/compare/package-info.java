/** Compares two sets of JMH results, with the fork as the sample. */
@NullMarked
package dev.mullion.reports.compare;

import org.jspecify.annotations.NullMarked;
