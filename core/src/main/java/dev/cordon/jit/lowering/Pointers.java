package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.ArrayMember;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Type;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Literal;
import dev.cordon.jit.code.Expression.Local;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.code.Test;
import dev.cordon.jit.code.Test.Relation;
import dev.cordon.jit.runtime.Arena;
import dev.cordon.jit.runtime.ObjectTable;
import dev.cordon.jit.runtime.PointerFormat;
import dev.cordon.jit.runtime.Views;
import dev.cordon.property.Specification;
import java.util.ArrayList;
import java.util.List;

/** Pointer arithmetic and member bounds. */
final class Pointers {
  private final Unit unit;
  private final RoutineBuilder code;
  private final Shadows shadows;
  private final boolean boundsMembers;

  Pointers(Unit unit, Shadows shadows) {
    this.unit = unit;
    this.shadows = shadows;
    code = unit.code;
    boundsMembers = unit.world.settings.specification().rules() == Specification.Rules.STRICT;
  }

  Value add(Value pointer, Value distance) {
    Expression bits = code.keep(pointer.bits().plus(distance.bits()));
    Expression shadow = shadows.binary(Operator.POINTER_ADD, pointer, distance, unit.pointerBits());
    if (pointer.place() == null && pointer.bits() instanceof Literal) {
      return new Value(bits, shadow, null);
    }
    Place place = pointer.asPlace();
    Expression moved =
        place.pointer().equals(pointer.bits())
            ? bits
            : code.keep(place.pointer().plus(distance.bits()));
    return new Value(bits, shadow, place.moved(moved, distance.bits()));
  }

  Value narrow(Value pointer, Expression size) {
    if (!boundsMembers) {
      return pointer;
    }
    Place place = pointer.asPlace();
    List<Place.Member> members = new ArrayList<>(place.members());
    members.add(new Place.Member(place.pointer(), place.offset(), size));
    Expression view = State.call(Views.class, "narrow", pointer.bits(), size);
    return new Value(
        code.keep(view.signedTo(unit.pointerCarrier)), pointer.shadow(), place.boundedBy(members));
  }

  Value widen(Value pointer, List<ArrayMember> arrays) {
    Place place = pointer.asPlace();
    boolean staysBounded =
        place.members().isEmpty()
            ? place.anchor() instanceof Place.Named
            : !mayBeOneOf(place, place.members().getLast(), arrays);
    if (!boundsMembers || staysBounded) {
      return pointer;
    }
    Knowledge.Widening key =
        new Knowledge.Widening(pointer.bits(), unit.world.views.number(arrays));
    return new Value(
        unit.known.widenings.computeIfAbsent(key, this::widen), pointer.shadow(), null);
  }

  /** The right operand of a comparison or difference, made comparable with the left. */
  Expression comparable(Instruction.Binary operation, Value left, Value right) {
    Expression a = left.bits();
    Expression b = right.bits();
    if (!unit.origins.mayBeAddress(operation.left())
        || !unit.origins.mayBeAddress(operation.right())
        || a.carrierBits() > Long.SIZE) {
      return b;
    }
    PointerFormat format = unit.world.format;
    boolean typed = operation.left().type().kind() == Type.Kind.POINTER;
    boolean equality = operation.operator() == Operator.EQ || operation.operator() == Operator.NE;
    List<Test> unlike = new ArrayList<>();
    if (!typed && format.marker() != 0) {
      int markerBit = Long.numberOfTrailingZeros(format.marker());
      unlike.add(new Test(Relation.EQUAL, a.shiftRight(markerBit), a.literal(1)));
    }
    if (equality) {
      unlike.add(a.xor(b).and(format.addressMask()).isZero());
    }
    unlike.add(a.xor(b).shiftRight(format.addressBits()).isNotZero());
    String method = equality ? "alias" : typed ? "alignPointer" : "alignNumber";
    Local aligned = code.copy(b);
    code.when(
        unlike,
        () -> code.assign(aligned, State.call(Views.class, method, a, b).signedTo(b.type())));
    return aligned;
  }

  /** A word of the table's entry for a pointer. */
  Expression entryWord(Expression pointer, int which) {
    PointerFormat format = unit.world.format;
    Expression entry =
        pointer
            .shiftRight(format.addressBits() - ObjectTable.ENTRY_BITS)
            .and((format.idCount() - 1L) << ObjectTable.ENTRY_BITS)
            .signedTo(CD_long);
    return unit.cells.read(unit.cells.locate(entry).plus(Arena.ENTRIES + which), Long.BYTES);
  }

  private Expression widen(Knowledge.Widening request) {
    Expression pointer = request.pointer();
    Local widened = code.copy(pointer);
    Expression kind =
        entryWord(pointer, ObjectTable.FACTS).signedTo(CD_int).and(ObjectTable.KIND_MASK);
    Expression lifted = State.call(Views.class, "widen", pointer, Expression.of(request.layout()));
    code.when(
        new Test(Relation.EQUAL, kind, Expression.of(ObjectTable.VIEW)),
        () -> code.assign(widened, lifted.signedTo(unit.pointerCarrier)));
    return widened;
  }

  private static boolean mayBeOneOf(Place struct, Place.Member member, List<ArrayMember> arrays) {
    if (!(member.size() instanceof Literal size)) {
      return true;
    }
    return struct.distanceFrom(member) instanceof Literal distance
        ? ArrayMember.anyAt(arrays, -distance.value(), size.value())
        : hasSize(arrays, size.value());
  }

  private static boolean hasSize(List<ArrayMember> arrays, long size) {
    return arrays.stream().anyMatch(array -> array.size() == size || hasSize(array.inner(), size));
  }
}
