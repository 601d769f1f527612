/** The parts of rudb's chunk and page measurements that no headline benchmark covers. */
@NullMarked
package dev.mullion.microbench.published;

import org.jspecify.annotations.NullMarked;
