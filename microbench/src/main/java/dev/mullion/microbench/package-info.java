/**
 * JMH benchmarks. A class asks one question, and each of its methods is one contender. The names of
 * the methods that measure this library, and no others, start with {@code mullion}.
 */
@NullMarked
package dev.mullion.microbench;

import org.jspecify.annotations.NullMarked;
