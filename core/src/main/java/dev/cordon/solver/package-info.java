/**
 * Path conditions, and whether some input satisfies them. A query passes through a chain of cheap
 * stages, and reaches Bitwuzla only if none of them can answer it.
 */
@NullMarked
package dev.cordon.solver;

import org.jspecify.annotations.NullMarked;
