package dev.cordon.memory.rules;

import dev.cordon.ir.Operator;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.contents.ValueSlicing;
import dev.cordon.memory.object.AddressPart;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.Value;
import dev.cordon.target.TargetMachine;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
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
    return pieces.derived(number, parts(operator, left, right), null);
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
      case ULT, ULE, SLT, SLE -> order(operator, object, left, right);
      default -> null;
    };
  }

  /**
   * Orders two pointers into one object by their offsets. That is right unless one has been moved
   * so far that its address may have wrapped around, and then the result is null.
   */
  private @Nullable Value order(Operator operator, MemoryObject object, Term left, Term right) {
    boolean isSigned = operator == Operator.SLT || operator == Operator.SLE;
    if (!execution.decide(
        terms.and(cannotWrap(object, left, isSigned), cannotWrap(object, right, isSigned)))) {
      return null;
    }
    boolean isStrict = operator == Operator.ULT || operator == Operator.SLT;
    return Value.of(
        isStrict ? precedes(object, left, right) : terms.not(precedes(object, right, left)));
  }

  /** No object lies in the null page, nor as near to the end of the addresses. */
  private Term cannotWrap(MemoryObject object, Term offset, boolean isSigned) {
    TargetMachine.AddressMap map = execution.target().addressMap();
    int width = offset.width();
    long margin = map.nullPageEnd();
    Term fromMargin = terms.add(offset, Term.constant(width, margin));
    if (map.addressBits() == width) {
      return terms.ule(fromMargin, terms.add(object.size(), Term.constant(width, 2 * margin - 1)));
    }
    Term farthest = Term.constant(width, (1L << (width - 1)) - (1L << map.addressBits()));
    return isSigned ? terms.sle(offset, farthest) : terms.ule(fromMargin, farthest);
  }

  /** Offsets are signed, so that {@code p - 1 < p}, unless the object is too large for that. */
  private Term precedes(MemoryObject object, Term left, Term right) {
    Term margin = Term.constant(left.width(), execution.target().addressMap().nullPageEnd());
    Term huge = terms.slt(terms.add(object.size(), margin), Term.constant(left.width(), 0));
    return terms.ite(
        huge, terms.ult(terms.add(left, margin), terms.add(right, margin)), terms.slt(left, right));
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

  /** The parts of addresses that can still be recovered from the result. */
  private List<AddressPart> parts(Operator operator, Value left, Value right) {
    List<AddressPart> ofLeft = pieces.partsOf(left);
    List<AddressPart> ofRight = pieces.partsOf(right);
    return switch (operator) {
      case POINTER_ADD -> ofLeft.isEmpty() ? ofRight : ofLeft;
      case ADD -> sum(ofLeft, ofRight);
      case SUB -> sum(ofLeft, ofRight.stream().map(AddressPart::negated).toList());
      case OR, MUL -> AddressPart.union(ofLeft, ofRight);
      case AND -> AddressPart.union(maskedBy(ofLeft, right), maskedBy(ofRight, left));
      case XOR ->
          cancelled(
              ofLeft,
              ofRight,
              (one, other) -> one.shift() == other.shift() && (one.bits() & other.bits()) != 0);
      case SHL -> shifted(left, right, -1);
      case LSHR, ASHR -> shifted(left, right, 1);
      case UDIV, SDIV -> ofLeft;
      default -> List.of();
    };
  }

  private static List<AddressPart> sum(List<AddressPart> left, List<AddressPart> right) {
    return cancelled(
        left,
        right,
        (one, other) -> one.isNegated() != other.isNegated() && one.shift() == other.shift());
  }

  /** The parts of both sides, less the pairs of one object's parts that undo each other. */
  private static List<AddressPart> cancelled(
      List<AddressPart> left,
      List<AddressPart> right,
      BiPredicate<AddressPart, AddressPart> undoes) {
    List<AddressPart> ofLeft = new ArrayList<>(left);
    List<AddressPart> ofRight = new ArrayList<>();
    for (AddressPart part : right) {
      if (!ofLeft.removeIf(other -> other.isOfSameObject(part) && undoes.test(other, part))) {
        ofRight.add(part);
      }
    }
    return AddressPart.union(ofLeft, ofRight);
  }

  private static List<AddressPart> maskedBy(List<AddressPart> parts, Value mask) {
    if (isSmallMask(mask)) {
      return List.of();
    }
    boolean isKnown =
        mask.origin() == null && mask.bits().isConstant() && mask.width() <= Long.SIZE;
    return isKnown ? parts.stream().map(part -> part.masked(mask.bits().value())).toList() : parts;
  }

  /**
   * The direction is 1 for a shift to the right. Each count keeps other bits, so the path splits by
   * it.
   */
  private List<AddressPart> shifted(Value value, Value count, int direction) {
    if (value.origin() == null) {
      return List.of();
    }
    Term bits = ValueArithmetic.shiftCount(terms, pieces.number(count));
    return pieces.partsOf(
        value, direction * (int) execution.concretize(bits).value(), value.width());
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
