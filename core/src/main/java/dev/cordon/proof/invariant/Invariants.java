package dev.cordon.proof.invariant;

import dev.cordon.ir.Function;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.shape.Graph;
import dev.cordon.proof.shape.Node;
import dev.cordon.proof.shape.Outline;
import dev.cordon.search.Stretches;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The invariants of one kind of place, by the shape of their heaps. */
public final class Invariants {
  private static final int MAX_INVARIANTS = 50_000;
  private static final int MAX_BLOCKS = 64;

  /** Forgetting an object's bytes loses more than forgetting a number, so it waits longer. */
  private static final int EXTRA_FOR_BYTES = 2;

  /** The invariant that a path is now an instance of, and whether that is new or weaker. */
  public record Filing(Invariant invariant, Arrival arrival, boolean isChanged) {}

  public final List<Invariant> all = new ArrayList<>();
  private final String name;
  private final Stretches stretches;
  private final int variants;
  private final Map<List<Object>, List<Invariant>> byShape = new HashMap<>();

  /** The name keeps their unknowns apart from those of other kinds. */
  public Invariants(String name, Stretches stretches, int variants) {
    this.name = name;
    this.stretches = stretches;
    this.variants = variants;
  }

  /** Files the current path, or a part of it. Bounds are guessed from the code of the subject. */
  public Filing file(Checkpoint path, Graph graph, Function subject) {
    Outline outline = new Outline(graph);
    List<Invariant> alike = byShape.computeIfAbsent(outline.key, _ -> new ArrayList<>());
    List<Filing> keeping = new ArrayList<>();
    List<Filing> blurring = new ArrayList<>();
    for (Invariant candidate : alike.reversed()) {
      Arrival arrival = new Arrival(candidate, path, outline, stretches.execution());
      (candidate.isBlurredBy(arrival) ? blurring : keeping)
          .add(new Filing(candidate, arrival, false));
    }
    Filing closest =
        (keeping.isEmpty() ? blurring : keeping)
            .stream()
                .min(Comparator.comparingInt(each -> each.arrival().constantsChanged()))
                .orElse(null);
    if (closest != null
        && (keeping.isEmpty()
            ? alike.size() >= variants + EXTRA_FOR_BYTES
            : closest.arrival().constantsChanged() == 0 || alike.size() >= variants)) {
      boolean isChanged = closest.invariant().absorb(closest.arrival());
      return new Filing(closest.invariant(), closest.arrival(), isChanged);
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
