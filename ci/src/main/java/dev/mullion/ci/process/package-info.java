/** Child processes and temporary folders, none of which outlives the command. */
@NullMarked
package dev.mullion.ci.process;

import org.jspecify.annotations.NullMarked;
