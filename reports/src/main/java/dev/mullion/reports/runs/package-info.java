/** Stored runs: their format, the folder that holds them, and what is removed before sharing. */
@NullMarked
package dev.mullion.reports.runs;

import org.jspecify.annotations.NullMarked;
