package dev.cordon.memory.rules;

import dev.cordon.ir.Operator;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.contents.ValueSlicing;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.Value;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Operators on values with an origin. What does not depend on where objects lie is worked out on
 * offsets; the rest is worked out on addresses, which are inputs like any other.
 */
final class PointerArithmetic {
  /** A mask with fewer ones than this leaves an index or a tag, unless it picks whole bytes. */
  private static final int ADDRESS_MASK_BITS = 24;

  private final ExecutionContext execution;
  private final Terms terms;
  private final ValueSlicing pieces;

  PointerArithmetic(ExecutionContext execution) {
    this.execution = execution;
    this.terms = execution.terms();
    this.pieces = new ValueSlicing(execution);
  }

  Value binary(Operator operator, Value left, Value right) {
    Value result = null;
    if (left.origin() instanceof Provenance one) {
      if (right.origin() == null || operator == Operator.POINTER_ADD) {
        result = withNumber(operator, one, left.bits(), pieces.number(right));
      } else if (right.origin() instanceof Provenance other) {
        result =
            one.object().equals(other.object())
                ? withinObject(operator, one.object(), left.bits(), right.bits())
                : acrossObjects(operator, one.object(), left.bits(), other.object(), right.bits());
      }
    } else if (left.origin() == null
        && right.origin() instanceof Provenance other
        && commutes(operator)) {
      result = withNumber(operator, other, right.bits(), left.bits());
    }
    if (result != null) {
      return result;
    }
    Term number = ValueArithmetic.apply(terms, operator, pieces.number(left), pieces.number(right));
    return pieces.derived(number, sources(operator, left, right), null);
  }

  private @Nullable Value withNumber(Operator operator, Provenance from, Term offset, Term number) {
    MemoryObject object = from.object();
    return switch (operator) {
      case ADD, POINTER_ADD -> new Value(terms.add(offset, number), from, null);
      case SUB -> new Value(terms.sub(offset, number), from, null);
      case OR, XOR ->
          isBelowAlignment(number, object)
              ? new Value(ValueArithmetic.apply(terms, operator, offset, number), from, null)
              : null;
      case AND -> masked(from, offset, number);
      case UREM ->
          number.isConstant() && Long.remainderUnsigned(object.alignment(), number.value()) == 0
              ? Value.of(terms.urem(offset, number))
              : null;
      case EQ, NE ->
          number.isZero() && isNear(object, offset)
              ? Value.of(Term.of(operator == Operator.NE))
              : null;
      default -> null;
    };
  }

  private @Nullable Value masked(Provenance from, Term offset, Term mask) {
    if (isBelowAlignment(mask, from.object())) {
      return Value.of(terms.and(offset, mask));
    }
    return isBelowAlignment(terms.not(mask), from.object())
        ? new Value(terms.and(offset, mask), from, null)
        : null;
  }

  private @Nullable Value withinObject(
      Operator operator, MemoryObject object, Term left, Term right) {
    return switch (operator) {
      case SUB, EQ, NE -> Value.of(ValueArithmetic.apply(terms, operator, left, right));
      case ULT, SLT -> Value.of(precedes(object, left, right));
      case ULE, SLE -> Value.of(terms.not(precedes(object, right, left)));
      default -> null;
    };
  }

  /** Offsets are signed, so that {@code p - 1 < p}, unless the object is too large for that. */
  private Term precedes(MemoryObject object, Term left, Term right) {
    Term huge = terms.slt(object.size(), Term.constant(left.width(), 0));
    return terms.ite(huge, terms.ult(left, right), terms.slt(left, right));
  }

  /**
   * Compares pointers to different objects. Those inside two objects that were live together are
   * unequal; any other comparison may go either way.
   */
  private @Nullable Value acrossObjects(
      Operator operator, MemoryObject one, Term left, MemoryObject other, Term right) {
    boolean distinct =
        (operator == Operator.EQ || operator == Operator.NE)
            && isInside(one, left)
            && isInside(other, right)
            && execution.memory().coexisted(one, other);
    return distinct ? Value.of(Term.of(operator == Operator.NE)) : null;
  }

  private boolean isInside(MemoryObject object, Term offset) {
    return offset.isZero()
        || Long.compareUnsigned(
                execution.range(offset).last(), execution.range(object.size()).first())
            < 0;
  }

  /** Whether the pointer is too close to its object to be null. */
  private boolean isNear(MemoryObject object, Term offset) {
    long nullPage = execution.target().addressMap().nullPageEnd();
    if (offset.isConstant()) {
      long distance = offset.signedValue();
      return (distance > -nullPage && distance < nullPage) || isInside(object, offset);
    }
    return Long.compareUnsigned(execution.range(offset).last(), nullPage) < 0
        || isInside(object, offset);
  }

  private boolean isBelowAlignment(Term number, MemoryObject object) {
    return Long.compareUnsigned(execution.range(number).last(), object.alignment()) < 0;
  }

  /** The objects whose address can still be recovered from the result. */
  private static List<Provenance> sources(Operator operator, Value left, Value right) {
    List<Provenance> ofLeft = Origin.sourcesOf(left.origin());
    List<Provenance> ofRight = Origin.sourcesOf(right.origin());
    return switch (operator) {
      case POINTER_ADD -> ofLeft.isEmpty() ? ofRight : ofLeft;
      case ADD, OR, MUL -> ValueSlicing.union(ofLeft, ofRight);
      case AND ->
          isSmallMask(left) || isSmallMask(right) ? List.of() : ValueSlicing.union(ofLeft, ofRight);
      case SUB ->
          left.origin() instanceof Provenance && !ofRight.isEmpty()
              ? List.of()
              : ValueSlicing.without(ofLeft, ofRight);
      case XOR ->
          ValueSlicing.union(
              ValueSlicing.without(ofLeft, ofRight), ValueSlicing.without(ofRight, ofLeft));
      case SHL, LSHR, ASHR, UDIV, SDIV -> ofLeft;
      default -> List.of();
    };
  }

  private static boolean isSmallMask(Value value) {
    if (value.origin() != null || !value.bits().isConstant() || value.width() > Long.SIZE) {
      return false;
    }
    long mask = value.bits().value();
    long wholeBytes = (mask & 0x0101010101010101L) * 0xff;
    return mask == 0 || (Long.bitCount(mask) < ADDRESS_MASK_BITS && mask != wholeBytes);
  }

  private static boolean commutes(Operator operator) {
    return switch (operator) {
      case ADD, POINTER_ADD, AND, OR, XOR, EQ, NE -> true;
      default -> false;
    };
  }
}
