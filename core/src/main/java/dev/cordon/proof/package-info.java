/** Proofs for unbounded loops: symbolic execution, with abstraction at the heads of loops. */
@NullMarked
package dev.cordon.proof;

import org.jspecify.annotations.NullMarked;
