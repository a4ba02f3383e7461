package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.Node;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What must be known of a whole body before any of it is lowered. */
final class Survey {
  private final Map<Long, Node> localsByUid = new HashMap<>();
  private final Set<Node> addressed = new HashSet<>();
  private final Set<Node> writtenInPart = new HashSet<>();
  private final BitSet entered = new BitSet();
  private final BitSet joins = new BitSet();

  Survey(Node body) {
    visit(body);
  }

  /** The local with this number of GCC's, unless the body never uses it. */
  @Nullable Node local(long uid) {
    return localsByUid.get(uid);
  }

  boolean isAddressed(Node local) {
    return addressed.contains(local);
  }

  boolean needsMemory(Node local) {
    return isAddressed(local) || writtenInPart.contains(local);
  }

  /** Whether a single plain jump is the only way into the block. */
  boolean hasOneWayIn(int block) {
    return !joins.get(block);
  }

  /** The object that a reference is a part of. */
  static Node baseOf(Node reference) {
    Node base = reference;
    while (Places.isComponent(base)) {
      base = base.node(1);
    }
    return base;
  }

  private void visit(Node node) {
    switch (node.tag()) {
      case "addr_expr" -> addressed.add(baseOf(node.node(1)));
      case "assign", "call", "internal" -> noteTarget(node.optional(1));
      case "goto" -> {
        joins.set(node.integer(1), entered.get(node.integer(1)) || joins.get(node.integer(1)));
        entered.set(node.integer(1));
      }
      case "case", "pad" -> joins.set(node.integer(0));
      case "switch" -> joins.set(node.integer(2));
      default -> {}
    }
    for (int index = 0; index < node.size(); index++) {
      if (node.isNested(index)) {
        visit(node.node(index));
      } else if (node.isReference(index) && node.node(index).is("local")) {
        localsByUid.put(node.node(index).number(2), node.node(index));
      }
    }
  }

  private void noteTarget(@Nullable Node target) {
    if (target != null
        && Places.isComponent(target)
        && !(Places.isComplexPart(target) && target.node(1).is("local"))) {
      writtenInPart.add(baseOf(target));
    }
  }
}
