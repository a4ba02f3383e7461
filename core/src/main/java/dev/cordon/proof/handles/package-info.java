/** Proofs for any number of handles of a library. */
@NullMarked
package dev.cordon.proof.handles;

import org.jspecify.annotations.NullMarked;
