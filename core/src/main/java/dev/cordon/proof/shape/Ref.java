package dev.cordon.proof.shape;

import dev.cordon.memory.object.Origin;
import org.jspecify.annotations.Nullable;

/** What a register, a cell or an end of a gap holds, in a heap graph. */
public sealed interface Ref {
  record Plain(Scalar number) implements Ref {}

  record Pointer(Node target, Scalar offset, Origin.@Nullable Member member) implements Ref {}

  /** A pointer to the first or the last node of a gap. Only cells of objects hold these. */
  record End(Gap gap, Side side) implements Ref {}

  /** Whether this is a pointer to that very place, with the whole object's bounds. */
  default boolean pointsTo(Node block, long offset) {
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
