/** {@code mullion publish}: adds the stored runs and their site to a remote's gh-pages branch. */
@NullMarked
package dev.mullion.ci.publish;

import org.jspecify.annotations.NullMarked;
