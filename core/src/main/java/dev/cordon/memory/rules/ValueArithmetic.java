package dev.cordon.memory.rules;

import dev.cordon.ir.Conversion;
import dev.cordon.ir.Operator;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.contents.ValueSlicing;
import dev.cordon.memory.object.Value;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;

/** The operators and conversions of the IR, on values. */
public final class ValueArithmetic {

  private final Terms terms;

  private final ValueSlicing pieces;
  private final Definedness definedness;
  private final PointerArithmetic pointers;

  public ValueArithmetic(ExecutionContext execution) {

    this.terms = execution.terms();

    this.pieces = new ValueSlicing(execution);
    this.definedness = new Definedness(terms);
    this.pointers = new PointerArithmetic(execution);
  }

  public Value binary(Operator operator, Value left, Value right) {

    Value result =
        left.origin() == null && right.origin() == null
            ? Value.of(apply(terms, operator, left.bits(), right.bits()))
            : pointers.binary(operator, left, right);
    return result.withUnset(definedness.of(operator, left, right, result.width()));
  }

  public Value convert(Conversion conversion, Value value, int width) {
    return switch (conversion) {
      case UNSIGNED -> pieces.resize(value, width);
      case SIGNED -> pieces.resizeSigned(value, width);
      case SIGNED_TO_FLOAT -> computed(terms.signedToFloat(pieces.number(value), width), value);
      case UNSIGNED_TO_FLOAT -> computed(terms.unsignedToFloat(pieces.number(value), width), value);
      case FLOAT_TO_SIGNED -> computed(terms.floatToSigned(pieces.number(value), width), value);
      case FLOAT_TO_UNSIGNED -> computed(terms.floatToUnsigned(pieces.number(value), width), value);
      case FLOAT_TO_FLOAT -> computed(terms.floatToFloat(pieces.number(value), width), value);
    };
  }

  /** A result that is wholly uninitialised if any bit of its argument is. */
  public Value computed(Term result, Value argument) {
    Value.Unset unset = argument.unset();
    return new Value(
        result,
        null,
        unset == null ? null : unset.with(definedness.allIfAny(unset.mask(), result.width())));
  }

  /** Picks a value; an uninitialised condition makes the result so. */
  public Value select(Value condition, Value ifTrue, Value ifFalse) {
    Value result = pieces.choose(pieces.number(condition), ifTrue, ifFalse);
    Value.Unset doubt = computed(result.bits(), condition).unset();
    return doubt == null
        ? result
        : result.withUnset(doubt.with(terms.or(doubt.mask(), result.unsetMask())));
  }

  static Term apply(Terms terms, Operator operator, Term left, Term right) {
    return switch (operator) {
      case ADD, POINTER_ADD -> terms.add(left, right);
      case SUB -> terms.sub(left, right);
      case MUL -> terms.mul(left, right);
      case UDIV -> terms.udiv(left, right);
      case SDIV -> terms.sdiv(left, right);
      case UREM -> terms.urem(left, right);
      case SREM -> terms.srem(left, right);
      case AND -> terms.and(left, right);
      case OR -> terms.or(left, right);
      case XOR -> terms.xor(left, right);
      case SHL -> terms.shl(left, shiftCount(terms, right));
      case LSHR -> terms.lshr(left, shiftCount(terms, right));
      case ASHR -> terms.ashr(left, shiftCount(terms, right));
      case EQ -> terms.eq(left, right);
      case NE -> terms.ne(left, right);
      case ULT -> terms.ult(left, right);
      case ULE -> terms.ule(left, right);
      case SLT -> terms.slt(left, right);
      case SLE -> terms.sle(left, right);
      case FADD -> terms.fadd(left, right);
      case FSUB -> terms.fsub(left, right);
      case FMUL -> terms.fmul(left, right);
      case FDIV -> terms.fdiv(left, right);
      case FEQ -> terms.feq(left, right);
      case FLT -> terms.flt(left, right);
      case FLE -> terms.fle(left, right);
      case FUNORDERED -> terms.funordered(left, right);
    };
  }

  static Term shiftCount(Terms terms, Term count) {
    int width = count.width();
    return terms.and(count, Term.constant(width, width <= 32 ? 31 : width <= 64 ? 63 : 127));
  }
}
