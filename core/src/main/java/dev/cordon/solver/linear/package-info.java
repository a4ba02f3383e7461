/**
 * Decides bit-vector conditions as linear arithmetic over integers, with a variable for each
 * wrap-around. Chains of comparisons between sums, which are slow as circuits, are quick here.
 */
@NullMarked
package dev.cordon.solver.linear;

import org.jspecify.annotations.NullMarked;
