package dev.cordon.proof.shape;

import dev.cordon.memory.Execution;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Folds the blocks of lists into gaps. A block is folded when only its neighbours in the list, or
 * the cells that hold the list's ends, point to it; it then joins the gaps next to it.
 */
public final class Folding {
  private final Graph graph;
  private final Execution execution;
  private final Families families;
  private final Lengths.Detail detail;

  /** A pointer to the block: in a cell of a node, or at an end of a gap. */
  private record Holder(@Nullable Node node, long cell, @Nullable Gap gap) {}

  public Folding(Graph graph, Execution execution, Families families, Lengths.Detail detail) {
    this.graph = graph;
    this.execution = execution;
    this.families = families;
    this.detail = detail;
  }

  public void foldAll() {
    boolean changed = true;
    while (changed) {
      changed = false;
      List<Node> candidates = candidates();
      new Linkage(graph, families).learnFrom(candidates);
      Reach reach = graph.reach();
      for (Node block : candidates.reversed()) {
        if (reach.has(block) && fold(block)) {
          changed = true;
          reach = graph.reach();
        }
      }
    }
  }

  private List<Node> candidates() {
    List<Node> blocks = new ArrayList<>(graph.reach().nodes);
    blocks.removeIf(node -> !node.isBlock() || !Sketch.canDescribe(node));
    for (Ref ref : graph.registers()) {
      if (ref instanceof Ref.Pointer pointer) {
        blocks.remove(pointer.target());
      }
    }
    return blocks;
  }

  private boolean fold(Node block) {
    List<Links> linkings = families.of(block.object).linkings();
    for (Links links : linkings) {
      boolean hasRival =
          links.isDouble()
              && linkings.contains(Links.list(links.next(), Links.NONE, links.entry()));
      for (Links step : links.steps()) {
        Fold attempt = new Fold(block, links, step);
        if (attempt.findHolders()
            && (!hasRival || attempt.isLinkedBothWays)
            && attempt.complete()) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean areSame(List<Ref> one, List<Ref> other) {
    boolean same = one.size() == other.size();
    for (int i = 0; same && i < one.size(); i++) {
      same =
          one.get(i) instanceof Ref.Pointer mine
              && other.get(i) instanceof Ref.Pointer theirs
              && mine.target().equals(theirs.target())
              && mine.offset().bits().equals(theirs.offset().bits())
              && Objects.equals(mine.member(), theirs.member());
    }
    return same;
  }

  /** Folding one block by one guess at its links. */
  private final class Fold {
    private final Node block;
    private final Links linking;

    /** The links by which the gap runs through this block. */
    private final Links links;

    private final Ref next;
    private final @Nullable Ref previous;

    /** All that can be reached other than through the block's data; it owns the rest. */
    private final Reach outside;

    private @Nullable Holder front;
    private @Nullable Holder back;
    boolean isLinkedBothWays;

    Fold(Node block, Links linking, Links links) {
      this.linking = linking;
      this.block = block;
      this.links = links;
      next = linkAt(links.next());
      previous = links.isDouble() ? linkAt(links.previous()) : null;
      outside = new Reach(block, links);
      outside.fromRoots(graph);
    }

    /** Finds the at most two pointers to the block; false if there are others. */
    boolean findHolders() {
      List<Holder> loose = new ArrayList<>();
      for (Gap gap : outside.gaps) {
        Holder holder = new Holder(null, 0, gap);
        if (gap.shared.stream().anyMatch(this::isToBlock)
            || (isToBlock(gap.after) && !(isLink(gap.after) && claimFront(holder)))
            || (isToBlock(gap.before) && !(isLink(gap.before) && claimBack(holder)))) {
          return false;
        }
        isLinkedBothWays |= gap.before != null && (isToBlock(gap.after) || isToBlock(gap.before));
      }
      for (Node node : outside.nodes) {
        for (Map.Entry<Long, Ref> cell : node.pointers.entrySet()) {
          boolean isData = node.equals(block) && !links.covers(cell.getKey());
          if (isToBlock(cell.getValue())
              && !isData
              && (node.equals(block)
                  || !isLink(cell.getValue())
                  || !sort(node, cell.getKey(), loose))) {
            return false;
          }
        }
      }
      return loose.stream().allMatch(holder -> claimFront(holder) || claimBack(holder));
    }

    /** Makes the gap, and puts it in place of the block and of the gaps beside it. */
    boolean complete() {
      Gap left = front == null ? null : front.gap;
      Gap right = next instanceof Ref.End end ? end.gap() : null;
      Sketch sketch = new Sketch(execution, outside, linking);
      Prototype kind = sketch.describe(block, links);
      boolean backIsRight =
          Objects.equals(back == null ? null : back.gap, links.isDouble() ? right : null);
      boolean frontIsLeft =
          previous == null
              || (left == null
                  ? !(previous instanceof Ref.End)
                  : previous.equals(new Ref.End(left, Ref.Side.LAST)));
      if (kind == null
          || (linking.isTree() && !sketch.shared.isEmpty())
          || !backIsRight
          || !frontIsLeft
          || (right != null
              && (right.equals(left) || !next.equals(new Ref.End(right, Ref.Side.FIRST))))
          || (left == null
              && right == null
              && !sketch.shared.isEmpty()
              && !sharesWithNext(sketch.shared))
          || !continues(left, sketch.shared)
          || !continues(right, sketch.shared)) {
        return false;
      }
      Summary summary = new Summary(linking, Lengths.ONE, List.of(kind));
      for (Summary subtree : sketch.subtrees) {
        summary = summary.union(subtree);
      }
      summary = left == null ? summary : left.summary.followedBy(summary);
      summary = right == null ? summary : summary.followedBy(right.summary);
      if (left != null || right != null) {
        summary = new Summary(linking, summary.lengths().keeping(detail), summary.kinds());
      }
      Gap gap =
          new Gap(
              summary,
              left == null ? previous : left.before,
              right == null ? next : right.after,
              sketch.shared);
      attach(gap, Ref.Side.FIRST, front, left);
      attach(gap, Ref.Side.LAST, back, right);
      return true;
    }

    private void attach(Gap gap, Ref.Side side, @Nullable Holder holder, @Nullable Gap absorbed) {
      Ref.End end = new Ref.End(gap, side);
      if (absorbed != null) {
        Ref.End old = new Ref.End(absorbed, side);
        outside.nodes.forEach(
            node -> node.pointers.replaceAll((cell, ref) -> ref.equals(old) ? end : ref));
      } else if (holder != null && holder.node != null) {
        holder.node.pointers.put(holder.cell, end);
      }
    }

    private boolean continues(@Nullable Gap neighbour, List<Ref> shared) {
      return neighbour == null
          || (neighbour.summary.links().equals(linking)
              && families.of(neighbour.summary.sample()).equals(families.of(block.object))
              && areSame(neighbour.shared, shared));
    }

    /** What one block alone points to is not shared, but its own once a variable lets go of it. */
    private boolean sharesWithNext(List<Ref> shared) {
      if (!(next instanceof Ref.Pointer link) || !link.target().isBlock()) {
        return false;
      }
      Reach others = new Reach(link.target(), links);
      others.fromRoots(graph);
      Sketch sketch = new Sketch(execution, others, linking);
      return sketch.describe(link.target(), links) != null && areSame(sketch.shared, shared);
    }

    /** Takes a cell for the link of a neighbour if it is one, and else leaves it for later. */
    private boolean sort(Node node, long cell, List<Holder> loose) {
      Holder holder = new Holder(node, cell, null);
      if (previous != null && next.pointsTo(node, cell - links.previous() + links.entry())) {
        isLinkedBothWays = true;
        return claimBack(holder);
      }
      if (previous != null
          && linking.steps().stream()
              .anyMatch(step -> previous.pointsTo(node, cell - step.next() + step.entry()))) {
        isLinkedBothWays = true;
        return claimFront(holder);
      }
      return loose.add(holder);
    }

    private boolean claimFront(Holder holder) {
      boolean free = front == null;
      front = free ? holder : front;
      return free;
    }

    private boolean claimBack(Holder holder) {
      boolean free = back == null && links.isDouble();
      back = free ? holder : back;
      return free;
    }

    private boolean isToBlock(@Nullable Ref ref) {
      return ref instanceof Ref.Pointer pointer && pointer.target().equals(block);
    }

    private boolean isLink(@Nullable Ref ref) {
      return ref != null && ref.pointsTo(block, links.entry());
    }

    private Ref linkAt(long offset) {
      Ref pointer = block.pointers.get(offset);
      return pointer != null
          ? pointer
          : new Ref.Plain(
              new Scalar(block.read(execution, offset, block.object.size().width() / 8)));
    }
  }
}
