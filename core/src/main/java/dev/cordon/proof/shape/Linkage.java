package dev.cordon.proof.shape;

import dev.cordon.memory.object.MemoryObject;
import dev.cordon.proof.shape.Families.Family;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Learns from the blocks of a heap graph how their families are linked. */
final class Linkage {
  /** The most allocations that one turn of a loop is taken to add to one list. */
  private static final int MAX_PERIOD = 8;

  private final Graph graph;
  private final Families families;

  Linkage(Graph graph, Families families) {
    this.graph = graph;
    this.families = families;
  }

  /** Lists are learnt only from these blocks, which no register points to. */
  void learnFrom(List<Node> blocks) {
    for (Node block : graph.reach().nodes) {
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
    for (Node block : blocks) {
      if (!families.of(block.object).isTree()) {
        block.pointers.forEach((cell, ref) -> learnList(block, cell, ref, blocks));
      }
    }
  }

  /** Blocks that one link leads through, from a family back into it, belong to that family too. */
  private void learnList(Node block, long cell, Ref ref, List<Node> blocks) {
    if (!(ref instanceof Ref.Pointer link)
        || link.target().equals(block)
        || !blocks.contains(link.target())
        || !link.offset().bits().isConstant()) {
      return;
    }
    Family family = families.of(block.object);
    if (leadsBack(block, cell, family)) {
      Families.merge(family, families.of(link.target().object));
    }
    if (families.of(link.target().object).equals(family)) {
      long entry = link.offset().bits().value();
      long back = backLink(link, block, entry);
      family.learn(
          back == Links.NONE || back == cell
              ? Links.list(cell, Links.NONE, entry)
              : Links.list(Math.min(cell, back), Math.max(cell, back), entry));
    }
  }

  /** The cells through which a block alone owns others of its size. */
  private List<Long> childCells(Node block) {
    List<Long> cells = new ArrayList<>(block.pointers.keySet());
    cells.removeIf(cell -> !isKin(block, childAt(block, cell)));
    if (cells.size() < 2) {
      return cells;
    }
    Reach outside = new Reach(block, Links.UNLINKED);
    outside.fromRoots(graph);
    cells.removeIf(cell -> outside.has(vertexOf(Objects.requireNonNull(block.pointers.get(cell)))));
    return cells;
  }

  /** A list in which a block has a second child of its family is a tree. */
  private void learnTreeFromList(Node block, List<Long> cells) {
    for (long cell : cells) {
      if (block.pointers.get(cell) instanceof Ref.End end
          && cells.contains(end.gap().summary.links().next())
          && leadToFamily(block, cells)) {
        Links list = end.gap().summary.links();
        if (!cells.contains(list.previous())) {
          families.learnTree(
              block.object,
              new Links(cells.getFirst(), cells.getLast(), list.previous(), list.entry()));
        }
      }
    }
  }

  /** A block that owns two others of its size is a node of a tree. */
  private void learnTree(Node block, List<Long> cells) {
    if (block.pointers.get(cells.getFirst()) instanceof Ref.Pointer link) {
      long entry = link.offset().bits().isConstant() ? link.offset().bits().value() : 0;
      long parent = backLink(link, block, entry);
      if (!cells.contains(parent)
          && link.target().pointers.size() <= (parent == Links.NONE ? 0 : 1)) {
        for (long cell : cells) {
          Families.merge(families.of(block.object), familyAt(block, cell));
        }
        families.learnTree(
            block.object, new Links(cells.getFirst(), cells.getLast(), parent, entry));
      }
    }
  }

  private boolean leadToFamily(Node block, List<Long> cells) {
    return cells.stream().allMatch(cell -> familyAt(block, cell).equals(families.of(block.object)));
  }

  private Family familyAt(Node block, long cell) {
    return families.of(Objects.requireNonNull(childAt(block, cell)));
  }

  private boolean leadsBack(Node start, long cell, Family family) {
    Node block = start;
    for (int steps = 0; steps < MAX_PERIOD; steps++) {
      if (!(block.pointers.get(cell) instanceof Ref.Pointer link)
          || !isKin(start, childAt(block, cell))) {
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
  private static long backLink(Ref.Pointer link, Node block, long entry) {
    for (Map.Entry<Long, Ref> back : link.target().pointers.entrySet()) {
      if (back.getValue().pointsTo(block, entry)) {
        return back.getKey();
      }
    }
    return Links.NONE;
  }

  private static @Nullable MemoryObject childAt(Node block, long cell) {
    Ref ref = block.pointers.get(cell);
    if (ref instanceof Ref.End end) {
      return end.gap().summary.sample();
    }
    return ref instanceof Ref.Pointer link && link.target().isBlock() ? link.target().object : null;
  }

  private static boolean isKin(Node block, @Nullable MemoryObject other) {
    return other != null && other.size().equals(block.object.size());
  }

  private static Object vertexOf(Ref ref) {
    return ref instanceof Ref.End end ? end.gap() : ((Ref.Pointer) ref).target();
  }
}
