/**
 * Function summaries, which prove a recursion safe at any depth, and a helper once for all calls.
 */
@NullMarked
package dev.cordon.proof.summary;

import org.jspecify.annotations.NullMarked;
