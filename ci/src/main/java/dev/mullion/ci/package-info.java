/** The {@code mullion} command. Each subcommand has a package of its own. */
@NullMarked
package dev.mullion.ci;

import org.jspecify.annotations.NullMarked;
