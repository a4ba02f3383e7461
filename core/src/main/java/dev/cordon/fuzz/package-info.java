/**
 * The coverage-guided fuzzer. Workers run mutated samples on the compiled executor, and what they
 * suspect is judged by the replayer. No decision of a worker depends on the clock.
 */
@NullMarked
package dev.cordon.fuzz;

import org.jspecify.annotations.NullMarked;
