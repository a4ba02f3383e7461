package dev.cordon.proof.shape;

import dev.cordon.memory.object.Origin;
import org.jspecify.annotations.Nullable;

/** What a register, a cell or an end of a segment holds, in a heap graph. */
public sealed interface HeapValue {
  record Plain(NumericCell number) implements HeapValue {}

  record Pointer(HeapNode target, NumericCell offset, Origin.@Nullable Member member)
      implements HeapValue {}

  /** A pointer to the first or the last node of a segment. Only cells of objects hold these. */
  record End(ListSegment segment, Side side) implements HeapValue {}

  /** Whether this points to exactly that offset of the block, with the whole object's bounds. */
  default boolean pointsTo(HeapNode block, long offset) {
    return this instanceof Pointer pointer
        && pointer.target.equals(block)
        && pointer.member == null
        && pointer.offset.bits().isConstant()
        && pointer.offset.bits().value() == offset;
  }

  enum Side {
    FIRST,
    LAST
  }
}
