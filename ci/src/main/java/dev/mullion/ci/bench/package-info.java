/** Runs JMH jars: timed, counted by callgrind, or sampled by async-profiler. */
@NullMarked
package dev.mullion.ci.bench;

import org.jspecify.annotations.NullMarked;
