/** The {@code compare} command: finds the two sides, measures those that can run, and reports. */
@NullMarked
package dev.mullion.ci.compare;

import org.jspecify.annotations.NullMarked;
