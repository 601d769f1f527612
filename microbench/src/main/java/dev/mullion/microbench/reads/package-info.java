/** Every way to read every type from every kind of storage. */
@NullMarked
package dev.mullion.microbench.reads;

import org.jspecify.annotations.NullMarked;
