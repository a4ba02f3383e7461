package dev.cordon.proof.shape;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A walk over a heap graph, which numbers the nodes and gaps in the order that it meets them. */
public final class Reach {
  public final List<Node> nodes = new ArrayList<>();
  public final List<Gap> gaps = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
  private final @Nullable Node narrowed;
  private final @Nullable Links followed;

  Reach() {
    this(null, null);
  }

  /** A walk that leaves one node by its links alone. */
  Reach(@Nullable Node narrowed, @Nullable Links followed) {
    this.narrowed = narrowed;
    this.followed = followed;
  }

  void fromRoots(Graph graph) {
    graph.registers().forEach(this::follow);
    graph.roots().forEach(this::visit);
  }

  public boolean has(Object vertex) {
    return numbers.containsKey(vertex);
  }

  int numberOf(Object vertex) {
    return Objects.requireNonNull(numbers.get(vertex));
  }

  private void follow(Ref ref) {
    if (ref instanceof Ref.Pointer pointer) {
      visit(pointer.target());
    } else if (ref instanceof Ref.End end
        && numbers.putIfAbsent(end.gap(), numbers.size()) == null) {
      gaps.add(end.gap());
      end.gap().refs().forEach(this::follow);
    }
  }

  private void visit(Node node) {
    if (numbers.putIfAbsent(node, numbers.size()) == null) {
      nodes.add(node);
      for (Map.Entry<Long, Ref> cell : node.pointers.entrySet()) {
        if (!node.equals(narrowed) || Objects.requireNonNull(followed).covers(cell.getKey())) {
          follow(cell.getValue());
        }
      }
    }
  }
}
