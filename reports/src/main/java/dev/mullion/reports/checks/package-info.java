/** What the last build found: tests, the models' seeds, coverage and mutants. */
@NullMarked
package dev.mullion.reports.checks;

import org.jspecify.annotations.NullMarked;
