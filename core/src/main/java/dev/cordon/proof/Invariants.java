package dev.cordon.proof;

import dev.cordon.ir.Function;
import dev.cordon.memory.Halt;
import dev.cordon.symbolic.Checkpoint;
import dev.cordon.symbolic.Stretches;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The invariants of one kind of place, by the shape of their heaps. */
final class Invariants {
  private static final int MAX_INVARIANTS = 50_000;
  private static final int MAX_BLOCKS = 64;

  /** The invariant that a path is now an instance of, and whether that is new or weaker. */
  record Filing(Invariant invariant, Arrival arrival, boolean isChanged) {}

  final List<Invariant> all = new ArrayList<>();
  private final String name;
  private final Stretches stretches;
  private final int variants;
  private final Map<List<Object>, List<Invariant>> byShape = new HashMap<>();

  /** The name keeps their unknowns apart from those of other kinds. */
  Invariants(String name, Stretches stretches, int variants) {
    this.name = name;
    this.stretches = stretches;
    this.variants = variants;
  }

  /** Files the current path, or a part of it. Bounds are guessed from the code of the subject. */
  Filing file(Checkpoint path, Graph graph, Function subject) {
    Outline outline = new Outline(graph);
    List<Invariant> alike = byShape.computeIfAbsent(outline.key, _ -> new ArrayList<>());
    Invariant closest = null;
    Arrival match = null;
    for (Invariant candidate : alike.reversed()) {
      Arrival arrival = new Arrival(candidate, path, outline, stretches.execution());
      if (match == null || arrival.constantsChanged() < match.constantsChanged()) {
        closest = candidate;
        match = arrival;
      }
    }
    if (closest != null
        && match != null
        && (match.constantsChanged() == 0 || alike.size() >= variants)) {
      return new Filing(closest, match, closest.absorb(match));
    }
    if (all.size() == MAX_INVARIANTS
        || outline.reach.nodes.stream().filter(Node::isBlock).count() > MAX_BLOCKS) {
      throw Halt.unsupported("a heap that does not settle into lists and trees");
    }
    Invariant invariant =
        new Invariant(name + " " + all.size(), subject, path, graph, outline, stretches);
    alike.add(invariant);
    all.add(invariant);
    return new Filing(
        invariant, new Arrival(invariant, path, outline, stretches.execution()), true);
  }
}
