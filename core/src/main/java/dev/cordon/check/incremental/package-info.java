/** Kept verdicts, and the code that differs from a revision. */
@NullMarked
package dev.cordon.check.incremental;

import org.jspecify.annotations.NullMarked;
