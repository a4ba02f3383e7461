package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.Global;
import dev.cordon.jit.code.Condition;
import dev.cordon.jit.code.Condition.Relation;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Literal;
import dev.cordon.jit.code.Expression.Local;
import dev.cordon.jit.code.JavaMembers;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.AccessChecks;
import dev.cordon.jit.runtime.Arena;
import dev.cordon.jit.runtime.ObjectTable;
import dev.cordon.jit.runtime.PointerFormat;
import java.lang.classfile.Opcode;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Emits the bounds check of an access. A pointer's anchor is the pointer that it was derived from.
 * The inline test compares the distance from the anchor with the bytes that are available there, a
 * number that a loop need not compute again. An access that fails this test, such as one with a
 * negative index or a write that must mark its card, goes to {@link AccessChecks}.
 */
final class BoundsChecks {
  enum Access {
    READ,
    WRITE
  }

  /**
   * How many bytes from an anchor on may be read, and written without marking a card. The numbers
   * may be negative.
   */
  record Room(Expression location, Expression readable, Expression writable) {}

  /** The offsets from {@code from} up to {@code to}. */
  record Span(long from, long to) {
    boolean contains(Span other) {
      return from <= other.from && other.to <= to;
    }

    Span hull(Span other) {
      return new Span(Math.min(from, other.from), Math.max(to, other.to));
    }

    Span overlap(Span other) {
      return new Span(Math.max(from, other.from), Math.min(to, other.to));
    }
  }

  /** A kind of access through an anchor. */
  record Use(Expression anchor, Access access) {}

  private final FunctionContext context;
  private final RoutineBuilder code;
  private final PointerOperations pointers;
  private final boolean isPaged;

  BoundsChecks(FunctionContext context, PointerOperations pointers) {
    this.context = context;
    this.pointers = pointers;
    code = context.code;
    isPaged = context.runtime.format.isPaged();
  }

  /** Looks an anchor up in the table, unless that has been done since anything could have ended. */
  Room roomOf(Expression anchor) {
    return context.known.rooms.computeIfAbsent(anchor, this::measure);
  }

  /** Stops the run unless a few bytes may be accessed, and gives their location. */
  Expression check(DerivedPointer place, int bytes, Access access) {
    Expression size = Expression.of((long) bytes);
    if (place.anchor() instanceof DerivedPointer.Named object && hasFixedBounds(object, access)) {
      Expression distance = checkFixed(object, place, size);
      if (access == Access.WRITE && object instanceof DerivedPointer.OfGlobal) {
        context.cells.markWritten(object.address().plus(distance));
      }
      return code.keep(context.cells.locate(object.address()).plus(distance));
    }
    code.guard(leavesMembers(place, size), invalid(place));
    long offset = place.offset().orElse(0);
    // A step back over the guard zone could end in the pages of another object.
    boolean startsAnew = offset < 0 && (!isPaged || offset >= -PointerFormat.GUARD);
    DerivedPointer plain =
        startsAnew ? DerivedPointer.at(new DerivedPointer.Unknown(place.pointer())) : place;
    Use use = new Use(plain.anchor().pointer(), access);
    Room room = roomOf(use.anchor());
    Expression available = access == Access.READ ? room.readable() : room.writable();
    Expression distance = code.keep(plain.distanceFromAnchor().signedTo(CD_long));
    Span member = memberSpan(plain);
    if (distance instanceof Literal from && plain.offset().orElse(-1) >= 0) {
      checkSpan(use, available, new Span(from.value(), from.value() + bytes));
      return code.keep(room.location().plus(distance));
    }
    Condition doubtful =
        member != null && member.from() >= 0
            ? available.isLessThan(Expression.of(member.to()))
            : new Condition(
                Relation.NOT_BELOW,
                distance,
                maximum(available, Expression.of(bytes - 1L)).plus(1L - bytes));
    if (!isPaged) {
      code.when(doubtful, () -> ask(use, distance, size));
      return code.keep(room.location().plus(distance));
    }
    Local location = code.copy(room.location().plus(distance));
    code.when(
        doubtful,
        () -> code.assign(location, context.cells.locate(translate(use, distance, size))));
    return location;
  }

  /**
   * Stops the run unless any number of bytes may be accessed, and gives their address. It remembers
   * nothing, so it may stand under a condition.
   *
   * @param size a positive {@code long}
   */
  Expression checkBulk(DerivedPointer place, Expression size, Access access) {
    if (place.anchor() instanceof DerivedPointer.Named object && hasFixedBounds(object, access)) {
      return object.address().plus(checkFixed(object, place, size));
    }
    Expression anchor = place.anchor().pointer();
    if (isPaged) {
      code.guard(leavesMembers(place, size), invalid(place));
      return translate(new Use(anchor, access), place.distanceFromAnchor().signedTo(CD_long), size);
    }
    Expression pointer = place.pointer().unsignedTo(CD_long);
    List<Condition> failures = leavesMembers(place, size);
    failures.add(pointer.isLessThan(pointers.entryWord(anchor, ObjectTable.START)));
    failures.add(pointers.entryWord(anchor, ObjectTable.READ_END).minus(size).isLessThan(pointer));
    if (access == Access.WRITE) {
      failures.add(pointers.entryWord(anchor, ObjectTable.WRITE_END).isZero());
    }
    code.guard(failures, invalid(place));
    return pointers.address(pointer);
  }

  private Room measure(Expression anchor) {
    Expression pointer = code.keep(anchor.unsignedTo(CD_long));
    Condition before = pointer.isLessThan(pointers.entryWord(anchor, ObjectTable.START));
    Expression start = code.keep(before.choose(Expression.of(Long.MAX_VALUE), pointer));
    return new Room(
        code.keep(context.cells.locate(pointers.address(pointer))),
        code.keep(pointers.entryWord(anchor, ObjectTable.READ_END).minus(start)),
        code.keep(pointers.entryWord(anchor, ObjectTable.WRITE_END).minus(start)));
  }

  /** Objects have no holes, so whatever lies between two valid accesses is valid. */
  private void checkSpan(Use use, Expression available, Span span) {
    Span passed = context.known.passed.get(use);
    if (passed != null && passed.contains(span)) {
      return;
    }
    Span hull = passed == null || passed.from() >= passed.to() ? span : passed.hull(span);
    boolean fewCards = hull.to() - hull.from() <= 1 << Arena.CARD_BITS;
    Span wanted = use.access() == Access.READ || fewCards ? hull : span;
    code.when(
        available.isLessThan(Expression.of(wanted.to())),
        () -> ask(use, Expression.of(wanted.from()), Expression.of(wanted.to() - wanted.from())));
    context.known.passed.put(use, wanted);
  }

  private void ask(Use use, Expression distance, Expression size) {
    String method = use.access() == Access.READ ? "read" : "write";
    code.perform(
        RuntimeAccess.call(
            AccessChecks.class, method, use.anchor(), distance, size, context.site()));
  }

  /** Has an access through a paged pointer checked, and gives its address. */
  private Expression translate(Use use, Expression distance, Expression size) {
    String method = use.access() == Access.READ ? "translateRead" : "translateWrite";
    return code.perform(
        RuntimeAccess.call(
            AccessChecks.class, method, use.anchor(), distance, size, context.site()));
  }

  private boolean hasFixedBounds(DerivedPointer.Named object, Access access) {
    return switch (object) {
      case DerivedPointer.OfSlot slot -> slot.equals(context.known.openSlots.get(slot.slot()));
      case DerivedPointer.OfGlobal global ->
          access == Access.READ || global.kind() != Global.Kind.CONSTANT;
    };
  }

  /** Gives the distance from the start of the object. */
  private Expression checkFixed(
      DerivedPointer.Named object, DerivedPointer place, Expression size) {
    Expression distance = code.keep(place.distanceFromAnchor());
    List<Condition> failures = leavesMembers(place, size);
    Span member = memberSpan(place);
    if (member == null || !new Span(0, object.size()).contains(member)) {
      leaves(distance, size, Expression.of(object.size()), failures);
    }
    code.guard(failures, invalid(place));
    return code.keep(distance.signedTo(CD_long));
  }

  private Expression invalid(DerivedPointer place) {
    return RuntimeAccess.call(
        AccessChecks.class, "invalid", place.anchor().pointer(), context.site());
  }

  /** Where, from the anchor, a member lies that the place cannot leave. */
  private static @Nullable Span memberSpan(DerivedPointer place) {
    for (DerivedPointer.Member member : place.members().reversed()) {
      if (member.offset().isPresent()
          && member.size() instanceof Literal size
          && size.value() >= 0
          && size.value() < Integer.MAX_VALUE) {
        return new Span(member.offset().getAsLong(), member.offset().getAsLong() + size.value());
      }
    }
    return null;
  }

  private static List<Condition> leavesMembers(DerivedPointer place, Expression size) {
    List<Condition> failures = new ArrayList<>();
    for (DerivedPointer.Member member : place.members()) {
      leaves(place.distanceFrom(member), size, member.size().unsignedTo(CD_long), failures);
    }
    return failures;
  }

  private static void leaves(
      Expression distance, Expression size, Expression bound, List<Condition> failures) {
    failures.add(bound.isLessThan(size));
    failures.add(new Condition(Relation.BELOW, bound.minus(size), distance.signedTo(CD_long)));
  }

  private static Expression maximum(Expression one, Expression other) {
    MethodTypeDesc type = MethodTypeDesc.of(CD_long, CD_long, CD_long);
    return JavaMembers.invoke(
        Opcode.INVOKESTATIC, JavaMembers.describe(Math.class), "max", type, List.of(one, other));
  }
}
