/** The six element types with their loops, and the kinds of storage that a buffer can have. */
@NullMarked
package dev.mullion.microbench.storage;

import org.jspecify.annotations.NullMarked;
