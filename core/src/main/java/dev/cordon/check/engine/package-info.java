/** Shares the time for one entry point among the symbolic search, the prover and the fuzzer. */
@NullMarked
package dev.cordon.check.engine;

import org.jspecify.annotations.NullMarked;
