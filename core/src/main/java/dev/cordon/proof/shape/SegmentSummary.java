package dev.cordon.proof.shape;

import dev.cordon.memory.object.MemoryObject;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Describes the blocks of a segment. Each block matches one of the prototypes, independently of the
 * others.
 *
 * @param kinds how many prototypes of one shape it keeps apart
 */
public record SegmentSummary(
    LinkFields links, SegmentLengths lengths, List<BlockPrototype> prototypes, int kinds) {
  SegmentSummary with(SegmentLengths other) {
    return new SegmentSummary(links, other, prototypes, kinds);
  }

  /** A summary that covers both. They must have the same links. */
  public SegmentSummary union(SegmentSummary other) {
    return new SegmentSummary(links, lengths.union(other.lengths), prototypesWith(other), kinds);
  }

  /** A summary of this list followed by the other. The links are the same. */
  SegmentSummary followedBy(SegmentSummary other) {
    return new SegmentSummary(links, lengths.plus(other.lengths), prototypesWith(other), kinds);
  }

  /** Whether some block has a pointer or a known number at this offset. */
  boolean mayHaveWritten(long cell) {
    return links.covers(cell)
        || prototypes.stream()
            .anyMatch(
                each ->
                    each.pointers().containsKey(cell)
                        || each.bytes().charAt((int) cell) < AbstractBytes.ANY);
  }

  /** One of the blocks that were folded into it. */
  MemoryObject sample() {
    return prototypes.getFirst().like();
  }

  private List<BlockPrototype> prototypesWith(SegmentSummary other) {
    List<BlockPrototype> all = new ArrayList<>(prototypes);
    for (BlockPrototype prototype : other.prototypes) {
      if (!all.contains(prototype)) {
        add(prototype, all);
      }
    }
    return all;
  }

  /** Each join is made once, since it joins all nested summaries. */
  private void add(BlockPrototype prototype, List<BlockPrototype> all) {
    SortedMap<Integer, BlockPrototype> joins = new TreeMap<>();
    for (int i = 0; i < all.size(); i++) {
      BlockPrototype join = all.get(i).join(prototype);
      if (all.get(i).equals(join)) {
        return;
      }
      if (join != null) {
        joins.put(i, join);
      }
    }
    if (joins.size() < kinds) {
      all.add(prototype);
    } else {
      all.set(joins.firstKey(), joins.firstEntry().getValue());
    }
  }
}
