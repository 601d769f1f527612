/** What every subcommand shares on the command line: exit codes, options and progress. */
@NullMarked
package dev.mullion.ci.cli;

import org.jspecify.annotations.NullMarked;
