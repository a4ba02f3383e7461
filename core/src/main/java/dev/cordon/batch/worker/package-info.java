/** Runs the jobs of a batch in worker processes on this machine, and holds them to their limits. */
@NullMarked
package dev.cordon.batch.worker;

import org.jspecify.annotations.NullMarked;
