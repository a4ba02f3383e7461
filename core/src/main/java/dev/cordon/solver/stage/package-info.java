/** The cheap stages of the solver chain. Each answers what it can and passes the rest on. */
@NullMarked
package dev.cordon.solver.stage;

import org.jspecify.annotations.NullMarked;
