/** Runs many tasks in worker processes, keeps their answers, and judges them. */
@NullMarked
package dev.cordon.batch;

import org.jspecify.annotations.NullMarked;
