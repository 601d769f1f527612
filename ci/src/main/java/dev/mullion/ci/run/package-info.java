/** {@code mullion run}: the short path from sources to a report. */
@NullMarked
package dev.mullion.ci.run;

import org.jspecify.annotations.NullMarked;
