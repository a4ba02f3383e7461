/** Function summaries, which prove a recursion safe at any depth. */
@NullMarked
package dev.cordon.proof.recursion;

import org.jspecify.annotations.NullMarked;
