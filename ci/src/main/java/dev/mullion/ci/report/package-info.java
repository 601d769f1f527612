/** The {@code report} subcommand. */
@NullMarked
package dev.mullion.ci.report;

import org.jspecify.annotations.NullMarked;
