/** Renders stored runs and JMH files as a static site that needs no server and no network. */
@NullMarked
package dev.mullion.reports.site;

import org.jspecify.annotations.NullMarked;
