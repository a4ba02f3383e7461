/** The last stage of the solver chain, which gives queries to the SMT solver Bitwuzla. */
@NullMarked
package dev.cordon.solver.bitwuzla;

import org.jspecify.annotations.NullMarked;
