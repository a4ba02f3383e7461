package dev.cordon.proof.shape;

import dev.cordon.memory.object.MemoryObject;
import java.util.ArrayList;
import java.util.List;

/**
 * Describes the blocks of a segment. Each block matches one of the prototypes, independently of the
 * others.
 */
public record SegmentSummary(
    LinkFields links, SegmentLengths lengths, List<BlockPrototype> prototypes) {
  /** A summary that covers both. They must have the same links. */
  public SegmentSummary union(SegmentSummary other) {
    return new SegmentSummary(links, lengths.union(other.lengths), prototypesWith(other));
  }

  /** A summary of this list followed by the other. The links are the same. */
  SegmentSummary followedBy(SegmentSummary other) {
    return new SegmentSummary(links, lengths.plus(other.lengths), prototypesWith(other));
  }

  /** One of the blocks that were folded into it. */
  MemoryObject sample() {
    return prototypes.getFirst().like();
  }

  private List<BlockPrototype> prototypesWith(SegmentSummary other) {
    List<BlockPrototype> all = new ArrayList<>(prototypes);
    for (BlockPrototype prototype : other.prototypes) {
      boolean absorbed = false;
      for (int i = 0; i < all.size() && !absorbed; i++) {
        BlockPrototype joined = all.get(i).join(prototype);
        absorbed = joined != null;
        if (joined != null) {
          all.set(i, joined);
        }
      }
      if (!absorbed) {
        all.add(prototype);
      }
    }
    return all;
  }
}
