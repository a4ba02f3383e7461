package dev.cordon.proof.shape;

import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.proof.shape.BlockFamilies.Family;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Learns from the blocks of a heap graph how their families are linked. */
final class LinkInference {
  /** The most allocations that one loop iteration is taken to add to one list. */
  private static final int MAX_PERIOD = 8;

  private final HeapGraph graph;
  private final BlockFamilies families;

  LinkInference(HeapGraph graph, BlockFamilies families) {
    this.graph = graph;
    this.families = families;
  }

  /** Lists are learnt only from these blocks, which no register points to. */
  void learnFrom(List<HeapNode> blocks) {
    for (HeapNode block : graph.traversal().nodes) {
      if (block.isBlock() && !families.of(block.object).isTree()) {
        List<Long> cells = childCells(block);
        if (cells.size() == 2 && families.goesByShape()) {
          learnTreeFromList(block, cells);
        }
        if (cells.size() == 2
            && blocks.contains(block)
            && (families.goesByShape() || leadToFamily(block, cells))) {
          learnTree(block, cells);
        }
      }
    }
    for (HeapNode block : blocks) {
      if (!families.of(block.object).isTree()) {
        block.pointers.forEach((cell, ref) -> learnList(block, cell, ref, blocks));
      }
    }
  }

  /**
   * Learns that a field links a list. Blocks on the way from a family back into it, along that
   * field, join the family.
   */
  private void learnList(HeapNode block, long cell, HeapValue ref, List<HeapNode> blocks) {
    if (!(ref instanceof HeapValue.Pointer link)
        || link.target().equals(block)
        || !blocks.contains(link.target())
        || !isWritten(link.target(), cell)
        || !link.offset().bits().isConstant()) {
      return;
    }
    Family family = families.of(block.object);
    if (leadsBack(block, cell, family)) {
      BlockFamilies.merge(family, families.of(link.target().object));
    }
    if (families.of(link.target().object).equals(family)) {
      long entry = link.offset().bits().value();
      long back = backLink(link, block, entry);
      family.learn(
          back == LinkFields.NONE || back == cell
              ? LinkFields.list(cell, LinkFields.NONE, entry)
              : LinkFields.list(Math.min(cell, back), Math.max(cell, back), entry));
    }
  }

  /** The offsets of the fields that hold the only pointers to other blocks that are like it. */
  private List<Long> childCells(HeapNode block) {
    List<Long> cells = new ArrayList<>(block.pointers.keySet());
    cells.removeIf(cell -> !isAlike(block, childAt(block, cell)));
    cells.removeIf(cell -> !familyAt(block, cell).mayBeChildrenOf(families.of(block.object)));
    if (cells.size() < 2) {
      return cells;
    }
    GraphTraversal outside = new GraphTraversal(block, LinkFields.UNLINKED);
    outside.fromRoots(graph);
    cells.removeIf(cell -> outside.has(vertexOf(Objects.requireNonNull(block.pointers.get(cell)))));
    cells.removeIf(cell -> !isWritten(Objects.requireNonNull(block.pointers.get(cell)), cell));
    return cells;
  }

  /** A list in which a block has a second child of its family is a tree. */
  private void learnTreeFromList(HeapNode block, List<Long> cells) {
    for (long cell : cells) {
      if (block.pointers.get(cell) instanceof HeapValue.End end
          && cells.contains(end.segment().summary.links().next())
          && leadToFamily(block, cells)) {
        LinkFields list = end.segment().summary.links();
        if (!cells.contains(list.previous())) {
          families.learnTree(
              block.object,
              new LinkFields(cells.getFirst(), cells.getLast(), list.previous(), list.entry()));
        }
      }
    }
  }

  /** A block that owns two others of its size is a node of a tree. */
  private void learnTree(HeapNode block, List<Long> cells) {
    if (block.pointers.get(cells.getFirst()) instanceof HeapValue.Pointer link) {
      long entry = link.offset().bits().isConstant() ? link.offset().bits().value() : 0;
      long parent = backLink(link, block, entry);
      if (!cells.contains(parent)
          && link.target().pointers.size() <= (parent == LinkFields.NONE ? 0 : 1)) {
        for (long cell : cells) {
          BlockFamilies.merge(families.of(block.object), familyAt(block, cell));
        }
        families.learnTree(
            block.object, new LinkFields(cells.getFirst(), cells.getLast(), parent, entry));
      }
    }
  }

  /**
   * A block that lacks the field which leads to it is that field's payload, and no further node.
   */
  private static boolean isWritten(HeapValue child, long cell) {
    return child instanceof HeapValue.End end
        ? end.segment().summary.mayHaveWritten(cell)
        : isWritten(((HeapValue.Pointer) child).target(), cell);
  }

  private static boolean isWritten(HeapNode block, long cell) {
    return block.pointers.containsKey(cell)
        || block.numbers.containsKey(cell)
        || Layer.ZERO.equals(block.rest);
  }

  private boolean leadToFamily(HeapNode block, List<Long> cells) {
    return cells.stream().allMatch(cell -> familyAt(block, cell).equals(families.of(block.object)));
  }

  private Family familyAt(HeapNode block, long cell) {
    return families.of(Objects.requireNonNull(childAt(block, cell)));
  }

  private boolean leadsBack(HeapNode start, long cell, Family family) {
    HeapNode block = start;
    for (int steps = 0; steps < MAX_PERIOD; steps++) {
      if (!(block.pointers.get(cell) instanceof HeapValue.Pointer link)
          || !isAlike(start, childAt(block, cell))) {
        return false;
      }
      block = link.target();
      if (families.of(block.object).equals(family)) {
        return !block.equals(start);
      }
    }
    return false;
  }

  /** The cell by which a link's target points back to the block. */
  private static long backLink(HeapValue.Pointer link, HeapNode block, long entry) {
    for (Map.Entry<Long, HeapValue> back : link.target().pointers.entrySet()) {
      if (back.getValue().pointsTo(block, entry)) {
        return back.getKey();
      }
    }
    return LinkFields.NONE;
  }

  private static @Nullable MemoryObject childAt(HeapNode block, long cell) {
    HeapValue ref = block.pointers.get(cell);
    if (ref instanceof HeapValue.End end) {
      return end.segment().summary.sample();
    }
    return ref instanceof HeapValue.Pointer link && link.target().isBlock()
        ? link.target().object
        : null;
  }

  private boolean isAlike(HeapNode block, @Nullable MemoryObject other) {
    return other != null
        && other.size().equals(block.object.size())
        && families.of(other).mayBeOfTypeOf(families.of(block.object));
  }

  private static Object vertexOf(HeapValue ref) {
    return ref instanceof HeapValue.End end ? end.segment() : ((HeapValue.Pointer) ref).target();
  }
}
