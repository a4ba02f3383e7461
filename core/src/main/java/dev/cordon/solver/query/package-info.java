/** A query, its answer, and the interface of the stages between them. */
@NullMarked
package dev.cordon.solver.query;

import org.jspecify.annotations.NullMarked;
