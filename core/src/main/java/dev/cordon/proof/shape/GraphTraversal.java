package dev.cordon.proof.shape;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A walk over a heap graph, which numbers the nodes and segments in the order that it meets them.
 */
public final class GraphTraversal {
  public final List<HeapNode> nodes = new ArrayList<>();
  public final List<ListSegment> segments = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
  private final @Nullable HeapNode narrowed;
  private final @Nullable LinkFields followed;

  GraphTraversal() {
    this(null, null);
  }

  /**
   * A traversal that follows only the link fields of one given node, and all pointers of the
   * others.
   */
  GraphTraversal(@Nullable HeapNode narrowed, @Nullable LinkFields followed) {
    this.narrowed = narrowed;
    this.followed = followed;
  }

  void fromRoots(HeapGraph graph) {
    graph.registers().forEach(this::follow);
    graph.roots().forEach(this::visit);
  }

  public boolean has(Object vertex) {
    return numbers.containsKey(vertex);
  }

  int numberOf(Object vertex) {
    return Objects.requireNonNull(numbers.get(vertex));
  }

  void follow(HeapValue ref) {
    if (ref instanceof HeapValue.Pointer pointer) {
      visit(pointer.target());
    } else if (ref instanceof HeapValue.End end
        && numbers.putIfAbsent(end.segment(), numbers.size()) == null) {
      segments.add(end.segment());
      end.segment().refs().forEach(this::follow);
    }
  }

  private void visit(HeapNode node) {
    if (numbers.putIfAbsent(node, numbers.size()) == null) {
      nodes.add(node);
      for (Map.Entry<Long, HeapValue> cell : node.pointers.entrySet()) {
        if (!node.equals(narrowed) || Objects.requireNonNull(followed).covers(cell.getKey())) {
          follow(cell.getValue());
        }
      }
    }
  }
}
