package dev.cordon.jit;

import dev.cordon.ir.Function;
import dev.cordon.ir.Location;
import java.util.List;

/**
 * What one coverage counter counts, in the program's own code.
 *
 * @param block the block that the edge leaves, or {@link #ENTRY}
 * @param target the block that it enters
 * @param at the branch, or the start of the function
 * @param lines the places that run after the edge, up to the next branch
 */
public record Edge(Function function, int block, int target, Location at, List<Location> lines) {
  /** The block of the edge that enters a function. */
  public static final int ENTRY = -1;
}
