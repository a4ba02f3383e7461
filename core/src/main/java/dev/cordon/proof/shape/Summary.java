package dev.cordon.proof.shape;

import dev.cordon.memory.object.MemoryObject;
import java.util.ArrayList;
import java.util.List;

/** What the blocks of a gap are like. Each is one of the kinds, whatever the others are. */
public record Summary(Links links, Lengths lengths, List<Prototype> kinds) {
  /** A summary that allows all that either does. The links are the same. */
  public Summary union(Summary other) {
    return new Summary(links, lengths.union(other.lengths), kindsWith(other));
  }

  /** A summary of this list followed by the other. The links are the same. */
  Summary followedBy(Summary other) {
    return new Summary(links, lengths.plus(other.lengths), kindsWith(other));
  }

  /** One of the blocks that were folded into it. */
  MemoryObject sample() {
    return kinds.getFirst().like();
  }

  private List<Prototype> kindsWith(Summary other) {
    List<Prototype> all = new ArrayList<>(kinds);
    for (Prototype kind : other.kinds) {
      boolean absorbed = false;
      for (int i = 0; i < all.size() && !absorbed; i++) {
        Prototype joined = all.get(i).join(kind);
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
