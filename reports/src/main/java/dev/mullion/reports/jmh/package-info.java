/** JMH results, read from the files that any version of JMH writes. */
@NullMarked
package dev.mullion.reports.jmh;

import org.jspecify.annotations.NullMarked;
