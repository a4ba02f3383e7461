package dev.cordon.proof.shape;

import dev.cordon.memory.ExecutionContext;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Folds the blocks of lists into segments. A block is folded when only its neighbours in the list,
 * or the cells that hold the list's ends, point to it; it then joins the segments next to it.
 */
public final class SegmentFolding {
  private final HeapGraph graph;
  private final ExecutionContext execution;
  private final BlockFamilies families;
  private final Folding folding;

  /** A pointer to the block: in a cell of a node, or at an end of a segment. */
  private record Holder(@Nullable HeapNode node, long cell, @Nullable ListSegment segment) {}

  public SegmentFolding(
      HeapGraph graph, ExecutionContext execution, BlockFamilies families, Folding folding) {
    this.graph = graph;
    this.execution = execution;
    this.families = families;
    this.folding = folding;
  }

  public void foldAll() {
    boolean changed = true;
    while (changed) {
      changed = false;
      List<HeapNode> candidates = candidates();
      new LinkInference(graph, families).learnFrom(candidates);
      GraphTraversal traversal = graph.traversal();
      for (HeapNode block : candidates.reversed()) {
        if (traversal.has(block) && fold(block)) {
          changed = true;
          traversal = graph.traversal();
        }
      }
    }
  }

  private List<HeapNode> candidates() {
    List<HeapNode> blocks = new ArrayList<>(graph.traversal().nodes);
    blocks.removeIf(node -> !node.isBlock() || !PrototypeBuilder.canDescribe(node));
    for (HeapValue ref : graph.registers()) {
      if (ref instanceof HeapValue.Pointer pointer) {
        blocks.remove(pointer.target());
      }
    }
    return blocks;
  }

  private boolean fold(HeapNode block) {
    List<LinkFields> linkings = families.of(block.object).linkings();
    for (LinkFields links : linkings) {
      boolean hasRival =
          links.isDouble()
              && linkings.contains(LinkFields.list(links.next(), LinkFields.NONE, links.entry()));
      for (LinkFields step : links.steps()) {
        Fold attempt = new Fold(block, links, step);
        if (!isInTail(block, step)
            && attempt.findHolders()
            && (!hasRival || attempt.isLinkedBothWays)
            && attempt.complete()) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isInTail(HeapNode block, LinkFields links) {
    HeapNode last = block;
    for (int steps = 0; steps < folding.tail(); steps++) {
      HeapValue next = last.pointers.get(links.next());
      if (!(next instanceof HeapValue.Pointer link)) {
        return next == null;
      }
      last = link.target();
    }
    return false;
  }

  private static boolean areSame(List<HeapValue> one, List<HeapValue> other) {
    boolean same = one.size() == other.size();
    for (int i = 0; same && i < one.size(); i++) {
      same =
          one.get(i) instanceof HeapValue.Pointer mine
              && other.get(i) instanceof HeapValue.Pointer theirs
              && mine.target().equals(theirs.target())
              && mine.offset().bits().equals(theirs.offset().bits())
              && Objects.equals(mine.member(), theirs.member());
    }
    return same;
  }

  /** Folding one block by one guess at its links. */
  private final class Fold {
    private final HeapNode block;
    private final LinkFields linking;

    /** The links by which the segment runs through this block. */
    private final LinkFields links;

    private final HeapValue next;
    private final @Nullable HeapValue previous;

    /**
     * All that is reachable without following the block's data pointers. The block owns everything
     * else.
     */
    private final GraphTraversal outside;

    private @Nullable Holder front;
    private @Nullable Holder back;
    boolean isLinkedBothWays;

    Fold(HeapNode block, LinkFields linking, LinkFields links) {
      this.linking = linking;
      this.block = block;
      this.links = links;
      next = linkAt(links.next());
      previous = links.isDouble() ? linkAt(links.previous()) : null;
      outside = new GraphTraversal(block, links);
      outside.fromRoots(graph);
    }

    /** Finds the at most two pointers to the block; false if there are others. */
    boolean findHolders() {
      List<Holder> loose = new ArrayList<>();
      for (ListSegment segment : outside.segments) {
        Holder holder = new Holder(null, 0, segment);
        if (segment.shared.stream().anyMatch(this::isToBlock)
            || (isToBlock(segment.after) && !(isLink(segment.after) && claimFront(holder)))
            || (isToBlock(segment.before) && !(isLink(segment.before) && claimBack(holder)))) {
          return false;
        }
        isLinkedBothWays |=
            segment.before != null && (isToBlock(segment.after) || isToBlock(segment.before));
      }
      for (HeapNode node : outside.nodes) {
        for (Map.Entry<Long, HeapValue> cell : node.pointers.entrySet()) {
          boolean isData = node.equals(block) && !links.covers(cell.getKey());
          if (isToBlock(cell.getValue())
              && !isData
              && (node.equals(block)
                  || !isLink(cell.getValue())
                  || !classify(node, cell.getKey(), loose))) {
            return false;
          }
        }
      }
      return loose.stream().allMatch(holder -> claimFront(holder) || claimBack(holder));
    }

    /** Makes the segment, and puts it in place of the block and of the segments beside it. */
    boolean complete() {
      ListSegment left = front == null ? null : front.segment;
      ListSegment right = next instanceof HeapValue.End end ? end.segment() : null;
      PrototypeBuilder builder = new PrototypeBuilder(execution, outside, linking);
      BlockPrototype prototype = builder.describe(block, links);
      boolean backIsRight =
          Objects.equals(back == null ? null : back.segment, links.isDouble() ? right : null);
      boolean frontIsLeft =
          previous == null
              || (left == null
                  ? !(previous instanceof HeapValue.End)
                  : previous.equals(new HeapValue.End(left, HeapValue.Side.LAST)));
      if (prototype == null
          || (linking.isTree() && !builder.shared.isEmpty())
          || !backIsRight
          || !frontIsLeft
          || (right != null
              && (right.equals(left)
                  || !next.equals(new HeapValue.End(right, HeapValue.Side.FIRST))))
          || (left == null
              && right == null
              && !builder.shared.stream().allMatch(this::leadsToBlock)
              && !sharesWithNext(builder.shared))
          || !continues(left, builder.shared)
          || !continues(right, builder.shared)) {
        return false;
      }
      SegmentSummary summary =
          new SegmentSummary(linking, SegmentLengths.ONE, List.of(prototype), folding.kinds());
      for (SegmentSummary subtree : builder.subtrees) {
        summary = summary.union(subtree);
      }
      summary = left == null ? summary : left.summary.followedBy(summary);
      summary = right == null ? summary : summary.followedBy(right.summary);
      if (left != null || right != null) {
        summary = summary.with(summary.lengths().keeping(folding.lengths()));
      }
      ListSegment segment =
          new ListSegment(
              summary,
              left == null ? previous : left.before,
              right == null ? next : right.after,
              builder.shared,
              lengthWith(left, right));
      attach(segment, HeapValue.Side.FIRST, front, left);
      attach(segment, HeapValue.Side.LAST, back, right);
      return true;
    }

    private @Nullable Term lengthWith(@Nullable ListSegment left, @Nullable ListSegment right) {
      if (!folding.isCounted() || linking.isTree()) {
        return null;
      }
      Term length = Term.constant(block.object.size().width(), 1);
      for (ListSegment neighbour : Stream.of(left, right).filter(Objects::nonNull).toList()) {
        if (neighbour.length == null) {
          return null;
        }
        length = execution.terms().add(length, neighbour.length.bits());
      }
      return length;
    }

    private void attach(
        ListSegment segment,
        HeapValue.Side side,
        @Nullable Holder holder,
        @Nullable ListSegment absorbed) {
      HeapValue.End end = new HeapValue.End(segment, side);
      if (absorbed != null) {
        HeapValue.End old = new HeapValue.End(absorbed, side);
        outside.nodes.forEach(
            node -> node.pointers.replaceAll((cell, ref) -> ref.equals(old) ? end : ref));
      } else if (holder != null && holder.node != null) {
        holder.node.pointers.put(holder.cell, end);
      }
    }

    private boolean continues(@Nullable ListSegment neighbour, List<HeapValue> shared) {
      return neighbour == null
          || (neighbour.summary.links().equals(linking)
              && families.of(neighbour.summary.sample()).equals(families.of(block.object))
              && areSame(neighbour.shared, shared));
    }

    /** An owner of the block's list can never come to be owned by the block. */
    private boolean leadsToBlock(HeapValue shared) {
      GraphTraversal below = new GraphTraversal(block, links);
      below.follow(shared);
      return below.has(block);
    }

    /**
     * Whether the next block has the same shared pointers. If only this block points to an object,
     * it will own that object once no variable does, so the object must not count as shared.
     */
    private boolean sharesWithNext(List<HeapValue> shared) {
      if (!(next instanceof HeapValue.Pointer link) || !link.target().isBlock()) {
        return false;
      }
      GraphTraversal others = new GraphTraversal(link.target(), links);
      others.fromRoots(graph);
      PrototypeBuilder builder = new PrototypeBuilder(execution, others, linking);
      return builder.describe(link.target(), links) != null && areSame(builder.shared, shared);
    }

    /**
     * Records a pointer to the block as a neighbour's link if it is one, and otherwise adds it to
     * {@code loose}.
     */
    private boolean classify(HeapNode node, long cell, List<Holder> loose) {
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

    private boolean isToBlock(@Nullable HeapValue ref) {
      return ref instanceof HeapValue.Pointer pointer && pointer.target().equals(block);
    }

    private boolean isLink(@Nullable HeapValue ref) {
      return ref != null && ref.pointsTo(block, links.entry());
    }

    private HeapValue linkAt(long offset) {
      HeapValue pointer = block.pointers.get(offset);
      return pointer != null
          ? pointer
          : new HeapValue.Plain(
              new NumericCell(block.read(execution, offset, block.object.size().width() / 8)));
    }
  }
}
