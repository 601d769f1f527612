/** The checkout that a command works on: its jars, its git history and its stored runs. */
@NullMarked
package dev.mullion.ci.checkout;

import org.jspecify.annotations.NullMarked;
