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
    if (format.isPaged()) {
      return comparableIfPaged(operation, left, right);
    }
    boolean typed = operation.left().type().kind() == Type.Kind.POINTER;
    boolean equality = isEquality(operation);
    List<Test> unlike = new ArrayList<>();
    if (!typed) {
      int markerBit = Long.numberOfTrailingZeros(format.marker());
      unlike.add(new Test(Relation.EQUAL, a.shiftRight(markerBit), a.literal(1)));
    }
    if (equality) {
      unlike.add(a.xor(b).and(format.offsetMask()).isZero());
    }
    unlike.add(a.xor(b).shiftRight(format.offsetBits()).isNotZero());
    return alignedIf(
        unlike,
        b,
        typed && !equality
            ? State.call(Views.class, "alignPointer", a, origin(left), b, origin(right))
            : State.call(Views.class, equality ? "alias" : "alignNumber", a, b));
  }

  /** The address in the arena of a pointer, which means something once an access has passed. */
  Expression address(Expression pointer) {
    PointerFormat format = unit.world.format;
    if (!format.isPaged()) {
      return pointer.and(format.offsetMask());
    }
    Expression wide = pointer.unsignedTo(CD_long);
    Expression page = wide.shiftRight(format.offsetBits()).shiftLeft(3);
    return wide.plus(
        unit.cells.read(unit.cells.locate(page).plus(Arena.DISPLACEMENTS), Long.BYTES));
  }

  /** A word of the table's entry for a pointer. */
  Expression entryWord(Expression pointer, int which) {
    PointerFormat format = unit.world.format;
    Expression entry =
        pointer
            .shiftRight(format.offsetBits() - ObjectTable.ENTRY_BITS)
            .and((format.idCount() - 1L) << ObjectTable.ENTRY_BITS)
            .signedTo(CD_long);
    return unit.cells.read(unit.cells.locate(entry).plus(Arena.ENTRIES + which), Long.BYTES);
  }

  /**
   * Paged pointers have no marker, and any number may look like one. So what is not known to be a
   * pointer is changed only if both operands lie in one object.
   */
  private Expression comparableIfPaged(Instruction.Binary operation, Value left, Value right) {
    PointerFormat format = unit.world.format;
    Expression a = left.bits();
    Expression b = right.bits();
    boolean known =
        unit.origins.isAddress(operation.left()) && unit.origins.isAddress(operation.right());
    List<Test> unlike = new ArrayList<>();
    if (isEquality(operation)) {
      unlike.add(a.xor(b).and(format.offsetMask()).isZero());
    } else if (!known) {
      Expression twice = a.literal(2 * format.lowest());
      unlike.add(new Test(Relation.NOT_BELOW, a.plus(format.lowest()), twice));
    }
    unlike.add(a.xor(b).shiftRight(format.offsetBits()).isNotZero());
    if (a.carrierBits() > unit.pointerBits()) {
      unlike.add(a.xor(b).shiftRight(unit.pointerBits()).isZero());
    }
    if (isEquality(operation) || !known) {
      return alignedIf(unlike, b, State.call(Views.class, "alias", a, b));
    }
    String method =
        operation.operator() == Operator.SUB ? "alignPagedDifference" : "alignPagedOrder";
    return alignedIf(unlike, b, State.call(Views.class, method, a, origin(left), b, origin(right)));
  }

  private Expression alignedIf(List<Test> tests, Expression operand, Expression replacement) {
    Local aligned = code.copy(operand);
    code.when(tests, () -> code.assign(aligned, replacement.signedTo(operand.type())));
    return aligned;
  }

  /** The pointer that a value was derived from by arithmetic alone. */
  private static Expression origin(Value value) {
    Place place = value.asPlace();
    return place.members().isEmpty()
        ? place.anchor().pointer()
        : value.bits().minus(place.distanceFrom(place.members().getLast()));
  }

  private static boolean isEquality(Instruction.Binary operation) {
    return operation.operator() == Operator.EQ || operation.operator() == Operator.NE;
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
