/** A confirmed finding, and the verdict that follows from the findings and the unknowns. */
@NullMarked
package dev.cordon.check.verdict;

import org.jspecify.annotations.NullMarked;
