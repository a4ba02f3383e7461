package dev.cordon.fuzz.coverage;

import dev.cordon.ir.Function;
import dev.cordon.ir.Location;
import dev.cordon.jit.Edge;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** The edges of a program, and which of them some run has taken. */
public final class Coverage {
  private record Branch(Function function, int block) {}

  private record Way(Function function, int block, int target) {}

  private final List<Edge> edges;
  private final BitSet taken;
  private final Set<Way> takenWays = new HashSet<>();

  /** The set holds indices into the list. */
  public Coverage(List<Edge> edges, BitSet taken) {
    this.edges = edges;
    this.taken = taken;
    for (int index = 0; index < edges.size(); index++) {
      Edge edge = edges.get(index);
      if (taken.get(index)) {
        takenWays.add(new Way(edge.function(), edge.block(), edge.target()));
      }
    }
  }

  /** Whether this is an edge of the program's own code that no run has taken. */
  public boolean lacks(Function function, int block, int target) {
    return !function.isLibrary() && !takenWays.contains(new Way(function, block, target));
  }

  /** The covered edges of the branches that also have an uncovered edge. */
  public BitSet frontier() {
    Set<Branch> open = new HashSet<>();
    for (int index = 0; index < edges.size(); index++) {
      if (!taken.get(index)) {
        open.add(branchOf(index));
      }
    }
    BitSet frontier = new BitSet();
    for (int index = 0; index < edges.size(); index++) {
      frontier.set(index, taken.get(index) && open.contains(branchOf(index)));
    }
    return frontier;
  }

  /** Tells of each line on a taken edge, and of its function. */
  public void forEachReached(BiConsumer<Function, Location> action) {
    taken.stream()
        .filter(index -> index < edges.size())
        .mapToObj(edges::get)
        .forEach(edge -> edge.lines().forEach(line -> action.accept(edge.function(), line)));
  }

  List<Edge> edges() {
    return edges;
  }

  boolean isTaken(int index) {
    return taken.get(index);
  }

  private Branch branchOf(int index) {
    return new Branch(edges.get(index).function(), edges.get(index).block());
  }
}
