package dev.cordon.proof.shape;

import dev.cordon.memory.object.MemoryObject;
import java.util.ArrayList;
import java.util.List;

/** What the blocks of a gap are like. Each is one of the kinds, whatever the others are. */
public record SegmentSummary(LinkFields links, SegmentLengths lengths, List<BlockPrototype> kinds) {
  /** A summary that allows all that either does. The links are the same. */
  public SegmentSummary union(SegmentSummary other) {
    return new SegmentSummary(links, lengths.union(other.lengths), kindsWith(other));
  }

  /** A summary of this list followed by the other. The links are the same. */
  SegmentSummary followedBy(SegmentSummary other) {
    return new SegmentSummary(links, lengths.plus(other.lengths), kindsWith(other));
  }

  /** One of the blocks that were folded into it. */
  MemoryObject sample() {
    return kinds.getFirst().like();
  }

  private List<BlockPrototype> kindsWith(SegmentSummary other) {
    List<BlockPrototype> all = new ArrayList<>(kinds);
    for (BlockPrototype kind : other.kinds) {
      boolean absorbed = false;
      for (int i = 0; i < all.size() && !absorbed; i++) {
        BlockPrototype joined = all.get(i).join(kind);
        absorbed = joined != null;
        if (joined != null) {
          all.set(i, joined);
        }
      }
      if (!absorbed) {
        all.add(kind);
      }
    }
    return all;
  }
}
