package dev.cordon.jit.compiler;

import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import dev.cordon.jit.Edge;
import dev.cordon.jit.runtime.CoverageCounters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The edges and the dictionary constants of the functions that any machine has compiled. */
final class EdgeTable {
  record Key(int block, int target) {}

  /** The counters of a function's edges. They are consecutive, and the first is its entry's. */
  record Range(int first, Map<Key, Integer> numbers) {}

  private final List<Edge> edges = new ArrayList<>();
  private final Map<Function, Range> ranges = new HashMap<>();
  private final ConstantCollector constants = new ConstantCollector();
  private volatile int edgeCount;

  synchronized Range rangeOf(Function function) {
    return ranges.computeIfAbsent(function, this::add);
  }

  int edgeCount() {
    return edgeCount;
  }

  synchronized List<Edge> edges() {
    return List.copyOf(edges);
  }

  synchronized List<Edge> edgesOf(Function function) {
    Range range = rangeOf(function);
    return List.copyOf(edges.subList(range.first(), range.first() + range.numbers().size()));
  }

  synchronized List<String> words() {
    return constants.words();
  }

  private Range add(Function function) {
    int first = edges.size();
    Map<Key, Integer> numbers = new HashMap<>();
    List<Body.Block> blocks = function.body().blocks();
    List<Location> start = linesFrom(blocks, 0);
    add(
        new Edge(
            function, Edge.ENTRY, 0, start.isEmpty() ? Location.NONE : start.getFirst(), start),
        numbers);
    for (int block = 0; block < blocks.size(); block++) {
      for (Instruction instruction : blocks.get(block).instructions()) {
        constants.learn(instruction);
        if (!(instruction instanceof Instruction.Jump)) {
          for (int target : Dataflow.targets(instruction)) {
            add(
                new Edge(function, block, target, instruction.at(), linesFrom(blocks, target)),
                numbers);
          }
        }
      }
    }
    edgeCount = Math.min(edges.size(), CoverageCounters.CAPACITY);
    return new Range(first, numbers);
  }

  private void add(Edge edge, Map<Key, Integer> numbers) {
    if (numbers.putIfAbsent(new Key(edge.block(), edge.target()), edges.size()) == null) {
      edges.add(edge);
    }
  }

  /** One place for each line that runs from a block on, up to the next branch. */
  private static List<Location> linesFrom(List<Body.Block> blocks, int first) {
    Set<Location> lines = new LinkedHashSet<>();
    Set<Integer> seen = new HashSet<>();
    int block = first;
    while (seen.add(block)) {
      List<Instruction> instructions = blocks.get(block).instructions();
      for (Instruction instruction : instructions) {
        Location at = instruction.at();
        if (at.isKnown() && !(instruction instanceof Instruction.EndScope)) {
          lines.add(new Location(at.file(), at.line(), 1));
        }
      }
      block = instructions.getLast() instanceof Instruction.Jump jump ? jump.target() : block;
    }
    return List.copyOf(lines);
  }
}
