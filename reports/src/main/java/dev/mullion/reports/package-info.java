/** What every report shares: the one failure, the one JSON mapper and readable units. */
@NullMarked
package dev.mullion.reports;

import org.jspecify.annotations.NullMarked;
