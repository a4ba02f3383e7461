package dev.cordon.jit.lowering;

import dev.cordon.ir.Global;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Literal;
import dev.cordon.jit.runtime.Arena;
import java.util.List;
import java.util.OptionalLong;

/**
 * A pointer, as the anchor that it was derived from and the array members that have bounded it
 * since. An access is checked against those, so a member needs no entry in the object table until
 * its pointer escapes.
 *
 * @param pointer with the id of the anchor
 * @param offset from the anchor, if it is a small constant
 */
record DerivedPointer(
    Anchor anchor, Expression pointer, OptionalLong offset, List<Member> members) {
  /** Where a chain of pointer arithmetic starts. */
  sealed interface Anchor {
    Expression pointer();
  }

  /** Any pointer: the table has its bounds. */
  record Unknown(Expression pointer) implements Anchor {}

  /** The start of an object that the code names. */
  sealed interface Named extends Anchor {

    Expression address();

    long size();
  }

  /** One lifetime of a slot. */
  record OfSlot(int slot, Expression pointer, Expression address, long size) implements Named {}

  record OfGlobal(Global.Kind kind, Expression pointer, Expression address, long size)
      implements Named {}

  /** An array member that starts at a place. */
  record Member(Expression start, OptionalLong offset, Expression size) {}

  static DerivedPointer at(Anchor anchor) {
    return new DerivedPointer(anchor, anchor.pointer(), OptionalLong.of(0), List.of());
  }

  DerivedPointer moved(Expression to, Expression distance) {
    if (offset.isPresent() && distance instanceof Literal literal) {
      long sum = offset.getAsLong() + literal.value();
      if (sum > -Arena.MARGIN / 2 && sum < Arena.MARGIN / 2) {
        return new DerivedPointer(anchor, to, OptionalLong.of(sum), members);
      }
    }
    return new DerivedPointer(anchor, to, OptionalLong.empty(), members);
  }

  DerivedPointer boundedBy(List<Member> bounds) {
    return new DerivedPointer(anchor, pointer, offset, List.copyOf(bounds));
  }

  Expression distanceFromAnchor() {
    return offset.isPresent()
        ? pointer.literal(offset.getAsLong())
        : pointer.minus(anchor.pointer());
  }

  Expression distanceFrom(Member member) {
    return offset.isPresent() && member.offset().isPresent()
        ? pointer.literal(offset.getAsLong() - member.offset().getAsLong())
        : pointer.minus(member.start());
  }
}
