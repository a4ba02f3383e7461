/** Candidate facts about the numbers in a heap graph, such as bounds, strides and terminators. */
@NullMarked
package dev.cordon.proof.numeric;

import org.jspecify.annotations.NullMarked;
