package dev.cordon.jit.lowering;

import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.jit.Edge;
import java.util.List;

/**
 * The body of a function with small callees copied in. Block 0 does nothing but enter it.
 *
 * @param sources for each block, what it was copied from
 */
record InlinedBody(Body body, List<Source> sources) {
  /** A block of a function's own body, or {@link Edge#ENTRY} for one that leads to its first. */
  record Source(Function function, int block) {}
}
