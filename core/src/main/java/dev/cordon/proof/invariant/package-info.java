/**
 * Invariants, each a heap graph with numeric facts, and how a path is matched with one or weakens
 * it.
 */
@NullMarked
package dev.cordon.proof.invariant;

import org.jspecify.annotations.NullMarked;
