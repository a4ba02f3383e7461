/** Path conditions, and the intervals that they imply for terms. */
@NullMarked
package dev.cordon.solver.constraint;

import org.jspecify.annotations.NullMarked;
