/** {@code mullion stress}: runs the races, against the real library or against planted bugs. */
@NullMarked
package dev.mullion.ci.stress;

import org.jspecify.annotations.NullMarked;
