package dev.cordon.proof.shape;

import dev.cordon.memory.object.MemoryObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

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

  /** One of the blocks that were folded into it. */
  MemoryObject sample() {
    return prototypes.getFirst().like();
  }

  private List<BlockPrototype> prototypesWith(SegmentSummary other) {
    List<BlockPrototype> all = new ArrayList<>(prototypes);
    for (BlockPrototype prototype : other.prototypes) {
      List<BlockPrototype> alike =
          all.stream().filter(known -> known.join(prototype) != null).toList();
      if (alike.stream().anyMatch(known -> known.equals(known.join(prototype)))) {
        continue;
      }
      if (alike.size() < kinds) {
        all.add(prototype);
      } else {
        all.set(
            all.indexOf(alike.getFirst()),
            Objects.requireNonNull(alike.getFirst().join(prototype)));
      }
    }
    return all;
  }
}
