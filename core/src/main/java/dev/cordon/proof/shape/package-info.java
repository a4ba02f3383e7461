/** Shape analysis: heap graphs, in which list segments stand for any number of linked blocks. */
@NullMarked
package dev.cordon.proof.shape;

import org.jspecify.annotations.NullMarked;
