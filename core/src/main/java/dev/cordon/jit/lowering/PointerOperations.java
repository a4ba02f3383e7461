package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.ArrayMember;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Type;
import dev.cordon.jit.code.Condition;
import dev.cordon.jit.code.Condition.Relation;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Literal;
import dev.cordon.jit.code.Expression.Local;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.Arena;
import dev.cordon.jit.runtime.MemberPointers;
import dev.cordon.jit.runtime.ObjectTable;
import dev.cordon.jit.runtime.PointerFormat;
import dev.cordon.property.Specification;
import java.util.ArrayList;
import java.util.List;

/** Pointer arithmetic and member bounds. */
final class PointerOperations {
  private final FunctionContext context;
  private final RoutineBuilder code;
  private final ShadowPropagation shadows;
  private final boolean boundsMembers;

  PointerOperations(FunctionContext context, ShadowPropagation shadows) {
    this.context = context;
    this.shadows = shadows;
    code = context.code;
    boundsMembers = context.runtime.settings.specification().rules() == Specification.Rules.STRICT;
  }

  JitValue add(JitValue pointer, JitValue distance) {
    Expression bits = code.keep(pointer.bits().plus(distance.bits()));
    Expression shadow =
        shadows.binary(Operator.POINTER_ADD, pointer, distance, context.pointerBits());
    if (pointer.place() == null && pointer.bits() instanceof Literal) {
      return new JitValue(bits, shadow, null);
    }
    DerivedPointer place = pointer.asPlace();
    Expression moved =
        place.pointer().equals(pointer.bits())
            ? bits
            : code.keep(place.pointer().plus(distance.bits()));
    return new JitValue(bits, shadow, place.moved(moved, distance.bits()));
  }

  JitValue narrow(JitValue pointer, Expression declared, Instruction.Narrow narrow) {
    if (!boundsMembers) {
      return pointer;
    }
    Expression size =
        narrow.mayBeFlexible() && !(pointer.asPlace().anchor() instanceof DerivedPointer.Named)
            ? code.keep(
                RuntimeAccess.call(
                        MemberPointers.class,
                        "flexibleSize",
                        pointer.bits(),
                        declared,
                        Expression.of(narrow.padding()))
                    .signedTo(declared.type()))
            : declared;
    DerivedPointer place = pointer.asPlace();
    List<DerivedPointer.Member> members = new ArrayList<>(place.members());
    members.add(new DerivedPointer.Member(place.pointer(), place.offset(), size));
    Expression view = RuntimeAccess.call(MemberPointers.class, "narrow", pointer.bits(), size);
    return new JitValue(
        code.keep(view.signedTo(context.pointerCarrier)),
        pointer.shadow(),
        place.boundedBy(members));
  }

  JitValue widen(JitValue pointer, List<ArrayMember> arrays) {
    DerivedPointer place = pointer.asPlace();
    boolean staysBounded =
        place.members().isEmpty()
            ? place.anchor() instanceof DerivedPointer.Named
            : !mayBeOneOf(place, place.members().getLast(), arrays);
    if (!boundsMembers || staysBounded) {
      return pointer;
    }
    KnownFacts.Widening key =
        new KnownFacts.Widening(pointer.bits(), context.runtime.memberPointers.number(arrays));
    return new JitValue(
        context.known.widenings.computeIfAbsent(key, this::widen), pointer.shadow(), null);
  }

  /** The right operand of a comparison or difference, made comparable with the left. */
  Expression comparable(Instruction.Binary operation, JitValue left, JitValue right) {
    Expression a = left.bits();
    Expression b = right.bits();
    if (!context.origins.mayBeAddress(operation.left())
        || !context.origins.mayBeAddress(operation.right())
        || a.carrierBits() > Long.SIZE) {
      return b;
    }
    PointerFormat format = context.runtime.format;
    if (format.isPaged()) {
      return comparableIfPaged(operation, left, right);
    }
    boolean typed = operation.left().type().kind() == Type.Kind.POINTER;
    boolean equality = isEquality(operation);
    List<Condition> unlike = new ArrayList<>();
    if (!typed) {
      int markerBit = Long.numberOfTrailingZeros(format.marker());
      unlike.add(new Condition(Relation.EQUAL, a.shiftRight(markerBit), a.literal(1)));
    }
    if (equality) {
      unlike.add(a.xor(b).and(format.offsetMask()).isZero());
    }
    unlike.add(a.xor(b).shiftRight(format.offsetBits()).isNotZero());
    return alignedIf(
        unlike,
        b,
        typed && !equality
            ? RuntimeAccess.call(
                MemberPointers.class, "alignPointer", a, origin(left), b, origin(right))
            : RuntimeAccess.call(MemberPointers.class, equality ? "alias" : "alignNumber", a, b));
  }

  /** The address in the arena of a pointer, which means something once an access has passed. */
  Expression address(Expression pointer) {
    PointerFormat format = context.runtime.format;
    if (!format.isPaged()) {
      return pointer.and(format.offsetMask());
    }
    Expression wide = pointer.unsignedTo(CD_long);
    Expression page = wide.shiftRight(format.offsetBits()).shiftLeft(3);
    return wide.plus(
        context.cells.read(context.cells.locate(page).plus(Arena.DISPLACEMENTS), Long.BYTES));
  }

  /** A word of the table's entry for a pointer. */
  Expression entryWord(Expression pointer, int which) {
    PointerFormat format = context.runtime.format;
    Expression entry =
        pointer
            .shiftRight(format.offsetBits() - ObjectTable.ENTRY_BITS)
            .and((format.idCount() - 1L) << ObjectTable.ENTRY_BITS)
            .signedTo(CD_long);
    return context.cells.read(context.cells.locate(entry).plus(Arena.ENTRIES + which), Long.BYTES);
  }

  /**
   * Paged pointers have no marker, and any number may look like one. So what is not known to be a
   * pointer is changed only if both operands lie in one object.
   */
  private Expression comparableIfPaged(
      Instruction.Binary operation, JitValue left, JitValue right) {
    PointerFormat format = context.runtime.format;
    Expression a = left.bits();
    Expression b = right.bits();
    boolean known =
        context.origins.isAddress(operation.left()) && context.origins.isAddress(operation.right());
    List<Condition> unlike = new ArrayList<>();
    if (isEquality(operation)) {
      unlike.add(a.xor(b).and(format.offsetMask()).isZero());
    } else if (!known) {
      Expression twice = a.literal(2 * format.lowest());
      unlike.add(new Condition(Relation.NOT_BELOW, a.plus(format.lowest()), twice));
    }
    unlike.add(a.xor(b).shiftRight(format.offsetBits()).isNotZero());
    if (a.carrierBits() > context.pointerBits()) {
      unlike.add(a.xor(b).shiftRight(context.pointerBits()).isZero());
    }
    if (isEquality(operation) || !known) {
      return alignedIf(unlike, b, RuntimeAccess.call(MemberPointers.class, "alias", a, b));
    }
    String method =
        operation.operator() == Operator.SUB ? "alignPagedDifference" : "alignPagedOrder";
    return alignedIf(
        unlike,
        b,
        RuntimeAccess.call(MemberPointers.class, method, a, origin(left), b, origin(right)));
  }

  private Expression alignedIf(List<Condition> tests, Expression operand, Expression replacement) {
    Local aligned = code.copy(operand);
    code.when(tests, () -> code.assign(aligned, replacement.signedTo(operand.type())));
    return aligned;
  }

  /** The pointer that a value was derived from by arithmetic alone. */
  private static Expression origin(JitValue value) {
    DerivedPointer place = value.asPlace();
    return place.members().isEmpty()
        ? place.anchor().pointer()
        : value.bits().minus(place.distanceFrom(place.members().getLast()));
  }

  private static boolean isEquality(Instruction.Binary operation) {
    return operation.operator() == Operator.EQ || operation.operator() == Operator.NE;
  }

  private Expression widen(KnownFacts.Widening request) {
    Expression pointer = request.pointer();
    Local widened = code.copy(pointer);
    Expression kind =
        entryWord(pointer, ObjectTable.FACTS).signedTo(CD_int).and(ObjectTable.KIND_MASK);
    Expression lifted =
        RuntimeAccess.call(MemberPointers.class, "widen", pointer, Expression.of(request.layout()));
    code.when(
        new Condition(Relation.EQUAL, kind, Expression.of(ObjectTable.VIEW)),
        () -> code.assign(widened, lifted.signedTo(context.pointerCarrier)));
    return widened;
  }

  private static boolean mayBeOneOf(
      DerivedPointer struct, DerivedPointer.Member member, List<ArrayMember> arrays) {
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
