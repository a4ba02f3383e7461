package dev.cordon.proof.shape;

import dev.cordon.memory.object.Value;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A chain of one or more linked blocks in a heap graph, of which only the ends are pointed to from
 * outside.
 */
public final class ListSegment {
  public SegmentSummary summary;

  /** What the first block links back to; null in a singly linked list. */
  public final @Nullable HeapValue before;

  /** What the last block links to. */
  public final HeapValue after;

  /** The other pointers that all of the blocks have in common. */
  public final List<HeapValue> shared;

  /** How many blocks it has, if they are counted. */
  public final @Nullable NumericCell length;

  ListSegment(
      SegmentSummary summary,
      @Nullable HeapValue before,
      HeapValue after,
      List<HeapValue> shared,
      @Nullable Term length) {
    this.length = length == null ? null : new NumericCell(Value.of(length));
    this.summary = summary;
    this.before = before;
    this.after = after;
    this.shared = shared;
  }

  public List<HeapValue> refs() {
    List<HeapValue> refs = new ArrayList<>(shared);
    refs.add(after);
    if (before != null) {
      refs.add(before);
    }
    return refs;
  }
}
